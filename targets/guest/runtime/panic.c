// Panics, and the checks that the compiler leaves to the runtime to fail.
#include "runtime.h"

// Linked only into a program that has a defer statement. It returns if nothing recovers.
void run_deferred_calls(Any panic) __attribute__((weak));

// The descriptors of func() string and func(). A program without them cannot ask for the methods.
extern const Type returns_string SYMBOL("type..func_8_9_8string_9") __attribute__((weak));
extern const Type returns_nothing SYMBOL("type..func_8_9_8_9") __attribute__((weak));
extern const Equality string_equality GO("strequal..f");

static String error_text(const String *error) {
  return *error;
}

static void mark_as_runtime_error(const String *error) {}

static const Method error_methods[] = {
    {{TEXT("Error"), NULL, &returns_string}, .code = error_text},
    {{TEXT("RuntimeError"), NULL, &returns_nothing}, .code = mark_as_runtime_error},
};

// A string type that implements runtime.Error.
static const Type error_type = {
    .size = sizeof(String),
    .pointer_bytes = sizeof(void *),
    .kind = KIND_STRING,
    .equal = &string_equality,
    .pointer_mask = (const u8[]){1},
    .name = TEXT("runtime.Error"),
    .methods = &(const MethodSet){.methods = error_methods, .count = 2},
};

static void print_string(const String *text) {
  board_write(text->bytes, text->length);
}

static void print_panic_value(Any value) {
  if (!value.type) {
    printf("nil");
  } else if ((value.type->kind & KIND_MASK) == KIND_STRING) {
    print_string(value.data);
  } else if ((value.type->kind & KIND_MASK) == KIND_INT) {
    printf("%d", *(int *)value.data);
  } else {
    printf("a value of type ");
    print_string(value.type->name);
  }
}

// A harness hooks this function and the next, so their callers must really call them.
__attribute__((noipa)) void go_gopanic(Any value) {
  if (run_deferred_calls) {
    run_deferred_calls(value);
  }
  printf("panic: ");
  print_panic_value(value);
  printf("\n");
  exit(EXIT_PANICKED);
}

__attribute__((noipa)) void runtime_panicstring(const char *message) {
  static const char prefix[] = "runtime error: ";
  u32 length = sizeof prefix - 1 + strlen(message);
  u8 *bytes = memcpy(allocate(NULL, length), prefix, sizeof prefix - 1);
  memcpy(bytes + sizeof prefix - 1, message, strlen(message));
  String *error = allocate(&error_type, sizeof(String));
  *error = (String){bytes, length};
  go_gopanic((Any){&error_type, error});
}

// Go leaves the text of a panic open, so these ignore the operands that some of them are given.
#define PANIC(name, message)      \
  ENTRY(void, name, (void)) {     \
    runtime_panicstring(message); \
  }

PANIC(panicmem, "invalid memory address or nil pointer dereference")
PANIC(panicdivide, "integer divide by zero")
PANIC(panicshift, "negative shift amount")
PANIC(goPanicSliceConvert, "cannot convert a slice to a pointer to a longer array")
PANIC(goPanicIndex, "index out of range")
PANIC(goPanicSliceB, "slice bounds out of range")

// Each check has a form for an unsigned operand, and both have one for 64 bits.
#define OTHER_FORMS(check, original)     \
  ALIAS(goPanic##check##U, original);    \
  ALIAS(goPanicExtend##check, original); \
  ALIAS(goPanicExtend##check##U, original)

#define SLICE_CHECK(check)              \
  ALIAS(goPanic##check, goPanicSliceB); \
  OTHER_FORMS(check, goPanicSliceB)

OTHER_FORMS(Index, goPanicIndex);
OTHER_FORMS(SliceB, goPanicSliceB);
SLICE_CHECK(SliceAlen);
SLICE_CHECK(SliceAcap);
SLICE_CHECK(Slice3Alen);
SLICE_CHECK(Slice3Acap);
SLICE_CHECK(Slice3B);
SLICE_CHECK(Slice3C);
