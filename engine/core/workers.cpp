#include "core/workers.hpp"

#include "core/checks.hpp"

#include <algorithm>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace antipode {
namespace {

struct Job {
    const std::function<void(std::size_t)>& work;
    std::size_t parts;
    std::size_t taken = 0;
    std::size_t finished = 0;
    std::exception_ptr failure{};
};

/// Threads that are started when a job first has parts for them, and then wait for the next.
class WorkerPool {
public:
    WorkerPool() = default;
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool() { resize(0); }

    unsigned size() {
        const std::scoped_lock lock(mutex_);
        return size_;
    }

    /// The present threads finish their parts and end.
    void resize(unsigned size) {
        std::unique_lock lock(mutex_);
        size_ = size;
        ++shift_;
        std::vector<std::thread> leaving = std::exchange(threads_, {});
        lock.unlock();
        has_work_.notify_all();
        for (std::thread& thread : leaving) thread.join();
    }

    void run(Job& job) {
        std::unique_lock lock(mutex_);
        hire(job.parts - 1);
        open_jobs_.push_back(&job);
        has_work_.notify_all();
        while (job.taken < job.parts) do_part(job, lock);
        has_finished_.wait(lock, [&] { return job.finished == job.parts; });
    }

private:
    void hire(std::size_t wanted) {
        try {
            while (threads_.size() < std::min<std::size_t>(wanted, size_)) {
                threads_.emplace_back([this, shift = shift_] { serve(shift); });
            }
        } catch (const std::system_error&) {
            size_ = static_cast<unsigned>(threads_.size()); // the system has no more to give
        }
    }

    void serve(std::size_t shift) {
        std::unique_lock lock(mutex_);
        while (true) {
            has_work_.wait(lock, [&] { return shift != shift_ || !open_jobs_.empty(); });
            if (shift != shift_) return;
            do_part(*open_jobs_.front(), lock);
        }
    }

    void do_part(Job& job, std::unique_lock<std::mutex>& lock) {
        const std::size_t part = job.taken++;
        if (job.taken == job.parts) open_jobs_.remove(&job);
        lock.unlock();
        std::exception_ptr failure;
        try {
            job.work(part);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (failure) job.failure = std::move(failure);
        if (++job.finished == job.parts) has_finished_.notify_all();
    }

    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable has_finished_;
    std::list<Job*> open_jobs_; ///< Those with parts that no thread has taken.
    std::vector<std::thread> threads_;
    unsigned size_ = std::clamp(std::thread::hardware_concurrency(), 1U, 8U) - 1;
    std::size_t shift_ = 0; ///< A thread ends once this has changed.
};

WorkerPool& worker_pool() {
    static WorkerPool pool;
    return pool;
}

} // namespace

void share_out(std::size_t parts, const std::function<void(std::size_t part)>& work) {
    if (parts == 1) work(0);
    if (parts <= 1) return;
    Job job{work, parts};
    worker_pool().run(job);
    if (job.failure) std::rethrow_exception(job.failure);
}

void set_worker_threads(unsigned count) {
    require_in("worker threads", count, {0, 256});
    worker_pool().resize(count);
}

unsigned worker_threads() {
    return worker_pool().size();
}

} // namespace antipode
