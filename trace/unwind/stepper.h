/*
 * An address space's Dwfl, for the frames that take more than offsets: signal handlers, realigned
 * stacks, the PLT. It starts at the first such frame, so most short processes never pay for it.
 */
#pragma once

#include "image.h"
#include "machine.h"

/* All zeroes is one that has not started. It must not move after that. */
struct stepper {
	Dwfl *dwfl;
	struct cursor *cursor; /* During a step, like the next two. */
	unsigned int nr_frames;
	enum step outcome;
};

/* Moves @cursor to the caller of a frame in @image, loaded @bias past where it is linked. */
enum step stepper_step(struct stepper *stepper, struct cursor *cursor, const struct image *image,
		       u64 bias);

/* Forgets every image. */
void stepper_reset(struct stepper *stepper);
