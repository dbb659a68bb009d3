// Channels on one thread. Nothing else can run, so an operation that has to wait never ends.
#include "channel.h"

typedef struct {
  Type type;
  const Type *element;
} ChannelType;

// Compiled code reads the first two words for len and cap.
struct Channel {
  u32 length;
  u32 capacity;
  u8 *ring;
  const Type *element;
  u32 first;
  bool closed;
};

static const Type channel_type = {
    .size = sizeof(Channel),
    .pointer_bytes = offsetof(Channel, element),
    .pointer_mask = (const u8[]){1 << offsetof(Channel, ring) / sizeof(Word)},
};

ENTRY(Channel *, makechan64, (const ChannelType *type, i64 size)) {
  if (!is_addressable(type->element, size)) {
    runtime_panicstring("makechan: size out of range");
  }
  u8 *ring = allocate(type->element, type->element->size * (u32)size);
  Channel *channel = allocate(&channel_type, sizeof(Channel));
  *channel = (Channel){.capacity = size, .ring = ring, .element = type->element};
  return channel;
}

ENTRY(Channel *, makechan, (const ChannelType *type, int size)) {
  return go_makechan64(type, size);
}

ENTRY(void, closechan, (Channel * channel)) {
  if (!channel) {
    runtime_panicstring("close of nil channel");
  }
  if (channel->closed) {
    runtime_panicstring("close of closed channel");
  }
  channel->closed = true;
}

ENTRY(void, block, (void)) {
  printf("fatal error: all goroutines are asleep - deadlock!\n");
  exit(EXIT_FATAL);
}

static u8 *slot(const Channel *channel, u32 position) {
  return channel->ring + (channel->first + position) % channel->capacity * channel->element->size;
}

ENTRY(bool, selectnbsend, (Channel * channel, const void *value)) {
  if (channel && channel->closed) {
    runtime_panicstring("send on closed channel");
  }
  if (!channel || channel->length == channel->capacity) {
    return false;
  }
  memcpy(slot(channel, channel->length++), value, channel->element->size);
  return true;
}

// A null result asks for the value to be dropped.
ENTRY(Received, selectnbrecv, (void *result, Channel *channel)) {
  if (!channel || !(channel->length || channel->closed)) {
    return (Received){false, false};
  }
  u32 size = channel->element->size;
  if (!channel->length) {
    if (result) {
      memset(result, 0, size);
    }
    return (Received){true, false};
  }
  u8 *oldest = slot(channel, 0);
  if (result) {
    memcpy(result, oldest, size);
  }
  // The ring must not keep alive what has left it.
  memset(oldest, 0, size);
  channel->first = (channel->first + 1) % channel->capacity;
  channel->length--;
  return (Received){true, true};
}

ENTRY(void, chansend1, (Channel * channel, const void *value)) {
  if (!go_selectnbsend(channel, value)) {
    go_block();
  }
}

ENTRY(bool, chanrecv2, (Channel * channel, void *result)) {
  Received received = go_selectnbrecv(result, channel);
  if (!received.selected) {
    go_block();
  }
  return received.was_sent;
}

ENTRY(void, chanrecv1, (Channel * channel, void *result)) {
  go_chanrecv2(channel, result);
}
