// defer and recover. A panic runs the deferred calls on top of the stack. If one of them recovers,
// the stack is unwound to the function that deferred it, whose handler then returns.
#include "unwinding.h"

typedef struct {
  Any value;
  bool recovered;
  void (*thunk)(void *);  // what the panic is running
} Panic;

// The compiler may provide the eight words of one, in the frame of the deferring function.
typedef struct Deferred {
  struct Deferred *next;
  bool *frame;         // a flag in that frame, which tells its handler to return
  Panic *recoverable;  // as it was in that function
  void *argument;
  void (*thunk)(void *);
} Deferred;

static const u8 all_pointers[] = {0xF};
static const Type deferred_type = {
    .size = sizeof(Deferred),
    .pointer_bytes = offsetof(Deferred, thunk),
    .pointer_mask = all_pointers,
};

static Deferred *pending;

// The panic that made the innermost deferred call, or null if a return made it.
static Panic *recoverable;

// The same for the function whose return made the innermost deferred call.
static Panic *recoverable_by_deferrer;

// The frame that is being unwound to.
static bool *recovered_frame;

// A record on the heap is reached only from the list, or from one on the stack.
static RootList roots = {
    NULL, 1, {{(const Word *)&pending, sizeof pending, sizeof pending, all_pointers}}};

ENTRY(void, deferprocStack, (Deferred * call, bool *frame, void (*thunk)(void *), void *argument)) {
  *call = (Deferred){pending, frame, recoverable, argument, thunk};
  pending = call;
}

ENTRY(void, deferproc, (bool *frame, void (*thunk)(void *), void *argument)) {
  static bool registered;
  if (!registered) {
    go_registerGCRoots(&roots);
    registered = true;
  }
  go_deferprocStack(allocate(&deferred_type, sizeof(Deferred)), frame, thunk, argument);
}

// Makes the last deferred call, and gives its record.
static Deferred *run_last(Panic *panic) {
  Deferred *call = pending;
  pending = call->next;
  recoverable = panic;
  recoverable_by_deferrer = panic ? NULL : call->recoverable;
  call->thunk(call->argument);
  recoverable = call->recoverable;
  return call;
}

ENTRY(void, deferreturn, (bool *frame)) {
  while (pending && pending->frame == frame) {
    run_last(NULL);
    *frame = true;
  }
}

void run_deferred_calls(Any value) {
  Panic panic = {value};
  while (pending) {
    panic.thunk = pending->thunk;
    Deferred *call = run_last(&panic);
    if (panic.recovered) {
      recovered_frame = call->frame;
      unwind();
    }
  }
}

// The handler of every function that defers calls this.
ENTRY(void, checkdefer, (bool *frame)) {
  *frame = frame == recovered_frame;
  if (!*frame) {
    unwind();
  }
}

// Only a function that the panic's thunk called, itself or through wrappers, may recover.
ENTRY(bool, canrecover, (void *return_address)) {
  return recoverable && is_called_by(recoverable->thunk, return_address);
}

// The address is a label in the thunk, which optimisation may move anywhere in it.
ENTRY(bool, setdeferretaddr, (void *address)) {
  return false;
}

static Any recover(Panic *panic) {
  if (!panic || panic->recovered) {
    return (Any){NULL};
  }
  panic->recovered = true;
  return panic->value;
}

ENTRY(Any, gorecover, (void)) {
  return recover(recoverable);
}

// defer recover(), which acts as a call by the function that deferred it.
ENTRY(Any, deferredrecover, (void)) {
  return recover(recoverable_by_deferrer);
}
