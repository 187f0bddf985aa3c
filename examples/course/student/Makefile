# make                  your progress, and what to do next
# make play STEP=1-2    play your code as far as that checkpoint

COURSE := kit
COURSE_BUILT := build
COURSE_CC = $(CC) -std=c99 -g $(CPPFLAGS) $(CFLAGS)
COURSE_WORK := work
COURSE_HOST := kit/host
COURSE_PLAT := $(if $(wildcard kit/plat.h),build/plat.o)

.DELETE_ON_ERROR:
.PHONY: check play clean

check: course-check
play: course-play

clean:
	rm -rf build

include kit/kit.mk

build/plat.o: kit/plat.h
	@mkdir -p $(@D)
	@$(COURSE_CC) -DPLAT_IMPLEMENTATION -c -x c $< -o $@
