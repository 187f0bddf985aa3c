# The course tool's own suites, and the checks that prove the course and go through it as its users do.

$(call needs,examples/course)

COURSE_TESTS := $(patsubst tests/course/%.c,$(COURSE_BUILT)/%,$(wildcard tests/course/test_*.c))
COURSE_CHECKS := $(addprefix check-course-,prove handout grade submissions roster fairness)
SUITES += $(COURSE_TESTS)
CHECKS += $(COURSE_CHECKS) check-course-mutants
.PHONY: $(COURSE_CHECKS) check-course-mutants course-mutants course-bench

$(COURSE_TESTS): $(COURSE_BUILT)/%: tests/course/%.c tests/support/check.h \
		$(call course_objects,$(addprefix tool/,escape.c manifest.c process.c report.c result.c source.c support.c unset.c))
	$(COURSE_CC) $(COURSE_POSIX) $(CMOCKA_CFLAGS) $(filter-out %.h,$^) $(CMOCKA_LIBS) -o $@

$(COURSE_CHECKS): check-course-%: $(COURSE_KIT)
	@$(COURSE_ENV) COURSE_MAKE='$(MAKE) -s BUILD=$(BUILD)' sh tests/course/$*.sh

check-course-prove: ## prove that the course's answers pass, and that its starters and wrong answers fail

check-course-mutants: $(COURSE_KIT)
	@$(COURSE_ENV) node tests/course/mutate.js 7

course-mutants: $(COURSE_KIT) ## judge every mutant of the course's solutions, or of ONLY="2-3 3-1"; CI takes a seventh
	@$(COURSE_ENV) node tests/course/mutate.js 1 $$ONLY

course-bench: $(COURSE_KIT) ## time the grading of a download of 100 submissions
	@$(COURSE_ENV) bash tests/course/bench.sh

tidy/tests/course/%.c: TIDY_FLAGS = $(COURSE_POSIX) $(COURSE_INCLUDES)
