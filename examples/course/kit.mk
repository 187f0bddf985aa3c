# Builds the course tool and the suites, and runs them. The repository, a handout and the Gradescope zip all use it.
# Set these first:
#
#   COURSE          this file's folder              COURSE_WORK    the folder with the student's files
#   COURSE_BUILT    where to build                  COURSE_HOST    the folder with host.h
#   COURSE_CC       how to compile the kit          COURSE_PLAT    plat.h compiled, if a track needs it
#   COURSE_PATHS    the folder with the paths that the solutions take
#
# What a user types (TRACKS, STEP, SEED, folders) reaches the tool through the environment, never through a command.

COURSE_TOOL := $(COURSE_BUILT)/course
COURSE_POSIX := -D_XOPEN_SOURCE=700
COURSE_INCLUDES := -I. -I$(COURSE) -I$(COURSE)/given
COURSE_CMOCKA = $(shell pkg-config --cflags cmocka 2>/dev/null)
COURSE_HEADERS := $(wildcard $(COURSE)/given/*.h $(COURSE)/suites/*.h plat.h $(COURSE)/plat.h)

course_objects = $(patsubst $(COURSE)/%.c,$(COURSE_BUILT)/%.o,$(wildcard $(addprefix $(COURSE)/,$(1))))
COURSE_KIT := $(COURSE_TOOL) $(call course_objects,suites/*.c) $(COURSE_BUILT)/kit.a

# The linker drops what no check calls, such as the helper of a leftover main(), which may use a later checkpoint.
COURSE_DROP_UNUSED := $(if $(filter Darwin,$(shell uname)),-dead_strip,--gc-sections)

# A student's code is compiled without optimisation, so that a debugger shows it as it was written.
# The guards stop it at a bad index, pointer or bool. They need no library, and gcc and clang both have them.
COURSE_ENV = COURSE_KIT=$(COURSE) COURSE_BUILT=$(COURSE_BUILT) \
	COURSE_LINK='$(CC) $(LDFLAGS) -Wl,$(COURSE_DROP_UNUSED)' \
	COURSE_GUARDS='-fsanitize=bounds,null,bool,integer-divide-by-zero -fsanitize-undefined-trap-on-error -fstack-protector-strong' \
	COURSE_COMPILE='$(CC) -std=gnu11 -pipe -g -ffunction-sections -Wall -Werror=implicit-function-declaration -Werror=return-type $(COURSE_INCLUDES)' \
	COURSE_LIBS='$(shell pkg-config --libs cmocka 2>/dev/null || echo -lcmocka) -lm'

.PHONY: course-kit course-check course-draw course-watch course-play grade

course-kit: $(COURSE_KIT)

course-check: $(COURSE_KIT)
	@$(COURSE_ENV) $(COURSE_TOOL) check "$${WORK:-$(COURSE_WORK)}"

course-draw: $(COURSE_KIT) $(COURSE_PATHS)
	@$(COURSE_ENV) COURSE_PATHS=$(COURSE_PATHS) $(COURSE_TOOL) draw "$${WORK:-$(COURSE_WORK)}"

course-watch: $(COURSE_KIT)
	@$(COURSE_ENV) sh $(COURSE)/tool/watch.sh "$${WORK:-$(COURSE_WORK)}"

grade: $(COURSE_KIT) ## grade the course: SUBMISSION=folder, or SUBMISSIONS=the class's download; ROSTER=file.csv
	@OUT="$${OUT:-$(COURSE)/out/grades}" $(COURSE_ENV) $(COURSE_TOOL) grade

$(COURSE_TOOL): $(call course_objects,tool/*.c)
	@$(COURSE_CC) $(LDFLAGS) $^ -lm -o $@

$(COURSE_BUILT)/tool/%.o: $(COURSE)/tool/%.c $(wildcard $(COURSE)/tool/*.h)
	@mkdir -p $(@D)
	@$(COURSE_CC) $(COURSE_POSIX) -c $< -o $@

$(COURSE_BUILT)/%.o: $(COURSE)/%.c $(COURSE_HEADERS)
	@mkdir -p $(@D)
	@$(COURSE_CC) $(COURSE_POSIX) $(COURSE_INCLUDES) $(COURSE_CMOCKA) -c $< -o $@

$(COURSE_BUILT)/kit.a: $(call course_objects,suites/suite.c suites/trace.c given/*.c) $(COURSE_PLAT)
	@rm -f $@
	@$(AR) rcs $@ $^

# ---- playing ----

course_backend := $(or $(BACKEND),terminal)
course_flags_sdl2 = $(shell sdl2-config --cflags)
course_libs_sdl2 = $(shell sdl2-config --libs)
course_flags_raylib = $(shell pkg-config --cflags raylib)
course_libs_raylib = $(shell pkg-config --libs raylib)
course_host_sources = $(wildcard $(COURSE_HOST)/common/*.c $(COURSE_HOST)/$(course_backend).c)
course_host_objects = $(patsubst $(COURSE_HOST)/%.c,$(COURSE_BUILT)/host/%.o,$(course_host_sources))

course-play: $(COURSE_KIT) $(if $(filter web,$(course_backend)),,$(course_host_objects))
	@$(COURSE_ENV) COURSE_HOST=$(COURSE_HOST) sh $(COURSE)/play/play.sh "$${WORK:-$(COURSE_WORK)}" \
		$(course_host_objects) $(course_libs_$(course_backend))

$(COURSE_BUILT)/host/%.o: $(COURSE_HOST)/%.c $(wildcard $(COURSE_HOST)/*.h $(COURSE_HOST)/*/*.h)
	@mkdir -p $(@D)
	@$(COURSE_CC) -O2 $(course_flags_$*) -c $< -o $@
