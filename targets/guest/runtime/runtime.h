// The values and type descriptors of gccgo's ABI on a 32-bit CPU, and what the runtime's files
// share.
#pragma once

#include "board.h"

// Names the function or variable that compiled Go code knows as runtime.NAME.
#define GO(name) SYMBOL("runtime." name)

// Defines a function that compiled Go code calls as runtime.NAME, and C code as go_NAME.
#define ENTRY(result, name, parameters)  \
  result go_##name parameters GO(#name); \
  result go_##name parameters

// The same under a second name, for a function that is defined in the same file.
#define ALIAS(name, original) \
  __typeof__(go_##original) go_##name GO(#name) __attribute__((alias("runtime." #original)))

typedef struct {
  const u8 *bytes;
  int length;
} String;

typedef struct {
  void *array;
  int length;
  int capacity;
} Slice;

// A func value points at a closure, whose first word is the code.
typedef struct {
  bool (*code)(const void *left, const void *right);
} Equality;

typedef struct {
  u32 (*code)(const void *key, u32 seed);
} Hasher;

#define CALL(closure, ...) __builtin_call_with_static_chain((closure)->code(__VA_ARGS__), closure)

// The closure that a type descriptor names as runtime.NAME..f.
#define CLOSURE(type, name) const type go_##name##_closure GO(#name "..f") = {go_##name}

enum {
  KIND_BOOL = 1,
  KIND_INT = 2,
  KIND_INT32 = 5,
  KIND_FLOAT32 = 13,
  KIND_FLOAT64 = 14,
  KIND_COMPLEX64 = 15,
  KIND_COMPLEX128 = 16,
  KIND_ARRAY = 17,
  KIND_INTERFACE = 20,
  KIND_STRING = 24,
  KIND_STRUCT = 25,
  KIND_UNSAFE_POINTER = 26,
  KIND_MASK = 31,
  KIND_DIRECT = 32,   // an interface holds the value itself, not a pointer to it
  KIND_PROGRAM = 64,  // too large for a pointer mask
};

typedef struct Type Type;

typedef struct {
  const String *name;
  const String *package;
  const Type *signature;
} Signature;

typedef struct {
  Signature signature;
  const Type *with_receiver;
  void *code;
} Method;

typedef struct {
  const String *name;
  const String *package;
  const Method *methods;
  int count;
  int capacity;
} MethodSet;

struct Type {
  u32 size;
  u32 pointer_bytes;  // no pointer lies beyond this prefix
  u32 hash;
  u8 flags;
  u8 alignment;
  u8 field_alignment;
  u8 kind;
  const Equality *equal;   // null for a type that is not comparable
  const u8 *pointer_mask;  // a bit for each word
  const String *name;
  const MethodSet *methods;
  const Type *pointer_to_this;
};

typedef struct {
  Type type;
  const Type *element;
  const Type *slice;
  u32 length;
} ArrayType;

typedef struct {
  const String *name;
  const String *package;
  const Type *type;
  const String *tag;
  u32 offset_and_embedded;
} Field;

typedef struct {
  Type type;
  const Field *fields;
  int count;
} StructType;

static inline u32 field_offset(const Field *field) {
  return field->offset_and_embedded >> 1;
}

typedef struct {
  Type type;
  const Signature *methods;
  int count;
} InterfaceType;

// A value of an interface type without methods.
typedef struct {
  const Type *type;
  void *data;
} Any;

typedef struct {
  const Type *type;
  void *code[];
} MethodTable;

// A value of an interface type with methods.
typedef struct {
  const MethodTable *table;
  void *data;
} Interface;

static inline Any as_any(Interface value) {
  return (Any){value.table ? value.table->type : NULL, value.data};
}

static inline const void *value_in(const Any *any) {
  return any->type->kind & KIND_DIRECT ? &any->data : any->data;
}

#define TEXT(literal) (&(const String){(const u8 *)literal, sizeof literal - 1})

// A global variable that holds pointers.
typedef struct {
  const Word *variable;
  u32 size;
  u32 pointer_bytes;
  const u8 *pointer_mask;
} Root;

typedef struct RootList {
  struct RootList *next;
  int count;
  Root roots[];
} RootList;

void go_registerGCRoots(RootList *list) GO("registerGCRoots");

enum { ALLOCATION_LIMIT = 8 << 20 };

// Zeroed memory for values of a type; with no type, for bytes.
void *allocate(const Type *type, u64 size);

// The same for buckets, each of which ends in a pointer that its type may not show.
void *allocate_buckets(const Type *bucket, u32 count);

// Whether so many elements could exist at all. Whether they fit is the allocator's question.
bool is_addressable(const Type *element, i64 count);

// The bytes of make([]element, length, capacity), or a panic.
u32 checked_slice_size(const Type *element, i64 length, i64 capacity);

// Every run-time panic passes through here, where a harness can catch it.
_Noreturn void runtime_panicstring(const char *message);
_Noreturn void go_gopanic(Any value) GO("gopanic");

bool go_efaceeq(Any left, Any right) GO("efaceeq");
bool go_strequal(const void *left, const void *right) GO("strequal");
