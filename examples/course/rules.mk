# The course. docs/teaching.md explains these targets. What they write goes to out/, which `make clean` leaves alone.

COURSE := examples/course
COURSE_BUILT := $(BUILD)/course
COURSE_CC = $(COMPILE) -O0
COURSE_WORK := $(COURSE)/solutions
COURSE_HOST := examples/host
COURSE_PLAT := $(PLAT)
COURSE_PATHS := $(COURSE_BUILT)/paths
include $(COURSE)/kit.mk

.PHONY: handout gradescope $(COURSE_PATHS)

$(COURSE_PATHS): $(COURSE_KIT)
	@$(COURSE_ENV) $(COURSE_TOOL) record $@

handout: $(COURSE_KIT) ## write the course's folder for students: TRACKS="jumping motion" OUT=folder
	@$(COURSE_ENV) sh $(COURSE)/package.sh handout "$${OUT:-$(COURSE)/out/handout}"

gradescope: $(COURSE_TOOL) ## write the course's autograder for Gradescope: TRACKS="jumping motion" OUT=file.zip
	@$(COURSE_ENV) sh $(COURSE)/package.sh gradescope "$${OUT:-$(COURSE)/out/autograder.zip}"

course-check: ## show what a student sees of the course's checks: WORK=folder
course-draw: ## draw the check of the course that fails first: WORK=folder
course-play: ## play a checkpoint of the course: STEP=3-5, WORK=folder, BACKEND=terminal|sdl2|raylib|web|headless

tidy/$(COURSE)/%.c: TIDY_FLAGS = $(COURSE_POSIX) $(COURSE_INCLUDES) -I$(COURSE_HOST)
