/* The commands that play and host. Each returns an exit status: 0 after an ordinary end, 1 if the
 * server could not be reached or refused, 2 for bad usage. */
#ifndef RACE24_CLIENT_TERMINAL_COMMANDS_H
#define RACE24_CLIENT_TERMINAL_COMMANDS_H

int join_main(int argc, char **argv);
int solo_main(int argc, char **argv);
int host_main(int argc, char **argv);

#endif
