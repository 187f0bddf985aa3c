# make                  your progress, and what to do next
# make watch            the same, again at each save
# make draw             the same, with a picture of the check that failed
# make play STEP=1-2    play your code as far as that checkpoint
# make submit           write submission.zip, the one file to hand in

COURSE := kit
COURSE_BUILT := build
COURSE_CC = $(CC) -std=c99 -g $(CPPFLAGS) $(CFLAGS)
COURSE_WORK := work
COURSE_HOST := kit/host
COURSE_PLAT := $(if $(wildcard kit/plat.h),build/plat.o)
COURSE_PATHS := $(wildcard kit/paths)

.DELETE_ON_ERROR:
.PHONY: check watch draw play submit clean

check: course-check
watch: course-watch
draw: course-draw
play: course-play

submit: course-kit
	@$(COURSE_ENV) sh kit/tool/submit.sh work submission.zip

clean:
	rm -rf build

include kit/kit.mk

build/plat.o: kit/plat.h
	@mkdir -p $(@D)
	@$(COURSE_CC) -DPLAT_IMPLEMENTATION -c -x c $< -o $@
