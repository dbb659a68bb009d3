// A select with several cases. The driver has none, since the evaluator picks the case.
#include "channel.h"

typedef struct {
  Channel *channel;
  void *value;
} Case;

typedef struct {
  int position;  // -1 for the default
  bool was_sent;
} Chosen;

// The sends come first. The compiler provides room for twice as many numbers as there are cases.
ENTRY(Chosen, selectgo, (const Case *cases, u16 *order, int sends, int receives, bool waits)) {
  static u32 random;
  int count = sends + receives;
  for (int i = 0; i < count; i++) {
    random = (random + board_timer()) * 1664525 + 1013904223;
    int other = (random >> 16) % (i + 1);
    order[i] = order[other];
    order[other] = i;
  }
  for (int i = 0; i < count; i++) {
    const Case *tried = &cases[order[i]];
    Received result = order[i] < sends ? (Received){go_selectnbsend(tried->channel, tried->value)}
                                       : go_selectnbrecv(tried->value, tried->channel);
    if (result.selected) {
      return (Chosen){order[i], result.was_sent};
    }
  }
  if (waits) {
    go_block();
  }
  return (Chosen){-1, false};
}
