# The course tool's own suites, and the checks that prove the course and go through it as its users do.

$(call needs,examples/course)

COURSE_TESTS := $(patsubst tests/course/%.c,$(COURSE_BUILT)/%,$(wildcard tests/course/test_*.c))
COURSE_CHECKS := check-course-prove check-course-handout check-course-grade
SUITES += $(COURSE_TESTS)
CHECKS += $(COURSE_CHECKS)
.PHONY: $(COURSE_CHECKS)

$(COURSE_TESTS): $(COURSE_BUILT)/%: tests/course/%.c tests/support/check.h \
		$(call course_objects,$(addprefix tool/,escape.c manifest.c process.c report.c result.c support.c))
	$(COURSE_CC) $(COURSE_POSIX) $(CMOCKA_CFLAGS) $(filter-out %.h,$^) $(CMOCKA_LIBS) -o $@

$(COURSE_CHECKS): check-course-%: $(COURSE_KIT)
	@$(COURSE_ENV) COURSE_MAKE='$(MAKE) -s BUILD=$(BUILD)' sh tests/course/$*.sh

check-course-prove: ## prove that the course's answers pass, and that its starters and wrong answers fail

tidy/tests/course/%.c: TIDY_FLAGS = $(COURSE_POSIX) $(COURSE_INCLUDES)
