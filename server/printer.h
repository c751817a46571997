/* Standard output on a thread of its own, so that a terminal that is paused, or a pipe that
 * nobody reads, never stalls play. Lines that do not fit the backlog are left out. */
#ifndef RACE24_SERVER_PRINTER_H
#define RACE24_SERVER_PRINTER_H

typedef struct Printer Printer;

/* NULL if no thread can be had. */
Printer *printer_new(void);

void printer_line(Printer *printer, const char *line);

/* Waits a moment for what is left. If output is still blocked then, the thread and its memory are
 * left to the end of the process. */
void printer_free(Printer *printer);

#endif
