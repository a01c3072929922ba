// Marks a varying whose vertices all have a w of 1. That spares a software renderer a division at each pixel.
#ifdef GL_ES
#define SCREEN_LINEAR
#else
#define SCREEN_LINEAR noperspective
#endif
