// Preloaded, it asks for large pages for all of a program's memory. GCC keeps most of its own outside malloc.
#define _GNU_SOURCE
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

void* mmap(void* address, size_t size, int protection, int flags, int file, off_t offset) {
    void* memory = (void*)syscall(SYS_mmap, address, size, protection, flags, file, offset);
    if (memory != MAP_FAILED && (flags & MAP_ANONYMOUS)) madvise(memory, size, MADV_HUGEPAGE);
    return memory;
}

void* mmap64(void* address, size_t size, int protection, int flags, int file, off64_t offset) {
    return mmap(address, size, protection, flags, file, offset);
}
