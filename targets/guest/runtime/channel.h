// What select needs of channels.
#pragma once

#include "runtime.h"

typedef struct Channel Channel;

typedef struct {
  bool selected;
  bool was_sent;
} Received;

// These two do nothing where they would have to wait.
bool go_selectnbsend(Channel *channel, const void *value) GO("selectnbsend");
Received go_selectnbrecv(void *result, Channel *channel) GO("selectnbrecv");

// Ends the program as deadlocked.
_Noreturn void go_block(void) GO("block");
