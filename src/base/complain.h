/* Everything that baem says on standard error, and its exit codes. */
#ifndef BASE_COMPLAIN_H
#define BASE_COMPLAIN_H

#include "base/language.h"

enum exit_code {
    EXIT_FINE = 0,
    EXIT_WRONG = 1,  /* baem disagrees with a program, or with a recorded answer. */
    EXIT_TROUBLE = 2 /* The input or the usage is at fault, or baem itself failed. */
};

/* Each prints one line, in which users' text is made safe. */
void print_error(const char *format, ...) PRINTF_LIKE(1, 2);
void print_hint(const char *format, ...) PRINTF_LIKE(1, 2);
void print_note(const char *format, ...) PRINTF_LIKE(1, 2);

/* FILE:LINE:COLUMN: error: ..., then the line of `text` with a caret, then the hint. */
void print_input_error(const char *name, const char *text, size_t size, const baem_error *error);

/* strerror, in the user's language for the causes that users meet. */
const char *describe_errno(int number);

#endif
