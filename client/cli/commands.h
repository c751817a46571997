/* The commands that answer questions about hands. Each returns an exit status. */
#ifndef RACE24_CLIENT_CLI_COMMANDS_H
#define RACE24_CLIENT_CLI_COMMANDS_H

int check_main(int argc, char **argv);
int rate_main(int argc, char **argv);
int solve_main(int argc, char **argv);

#endif
