/* The grader adds this call after each of a student's variables that has no initial value. tool/unset.h says why. */
void *suite_fill_unset(void *variable, unsigned long size, const char *name);
