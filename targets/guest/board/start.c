// Runs a whole Go program. The driver has no main package, so its images leave this file out.
#include "board.h"

void __go_init_main(void);
void go_main(void) SYMBOL("main.main");

_Noreturn void board_main(void) {
  board_init();
  __go_init_main();
  go_main();
  exit(EXIT_RETURNED);
}
