// Type assertions, conversions between interface types, and the other forms of == on interfaces.
#include "runtime.h"

// A comma-ok result.
#define CHECKED(type) \
  struct {            \
    type value;       \
    bool ok;          \
  }

typedef CHECKED(Any) CheckedAny;
typedef CHECKED(Interface) CheckedInterface;
typedef CHECKED(void *) CheckedPointer;

// Only reflection would need the list.
ENTRY(void, registerTypeDescriptors, (int count, const void *lists)) {}

static bool same_name(const String *left, const String *right) {
  return left && right ? go_strequal(left, right) : left == right;
}

static void *find_method(const Type *type, const Signature *wanted) {
  for (int i = 0; type->methods && i < type->methods->count; i++) {
    const Method *method = &type->methods->methods[i];
    if (method->signature.signature == wanted->signature &&
        same_name(method->signature.name, wanted->name) &&
        same_name(method->signature.package, wanted->package)) {
      return method->code;
    }
  }
  return NULL;
}

// Null where there is no type, or it lacks a method.
static const MethodTable *table_for(const InterfaceType *interface, const Type *type) {
  if (!type) {
    return NULL;
  }
  MethodTable *table = allocate(NULL, sizeof(MethodTable) + interface->count * sizeof(void *));
  table->type = type;
  for (int i = 0; i < interface->count; i++) {
    table->code[i] = find_method(type, &interface->methods[i]);
    if (!table->code[i]) {
      return NULL;
    }
  }
  return table;
}

ENTRY(void, panicdottype, (const Type *wanted, const Type *held, const Type *interface)) {
  runtime_panicstring("interface conversion: the value is not of the asserted type");
}

ENTRY(const MethodTable *, assertitab, (const InterfaceType *interface, const Type *type)) {
  const MethodTable *table = table_for(interface, type);
  if (!table) {
    go_panicdottype(&interface->type, type, NULL);
  }
  return table;
}

ENTRY(const MethodTable *, requireitab, (const InterfaceType *interface, const Type *type)) {
  return table_for(interface, type);
}

ENTRY(bool, ifaceT2Ip, (const InterfaceType *interface, const Type *type)) {
  return table_for(interface, type) != NULL;
}

ENTRY(CheckedAny, ifaceE2E2, (Any from)) {
  return (CheckedAny){from, from.type != NULL};
}

ENTRY(CheckedAny, ifaceI2E2, (Interface from)) {
  return go_ifaceE2E2(as_any(from));
}

ENTRY(CheckedInterface, ifaceE2I2, (const InterfaceType *interface, Any from)) {
  const MethodTable *table = table_for(interface, from.type);
  return (CheckedInterface){{table, table ? from.data : NULL}, table != NULL};
}

ENTRY(CheckedInterface, ifaceI2I2, (const InterfaceType *interface, Interface from)) {
  return go_ifaceE2I2(interface, as_any(from));
}

ENTRY(CheckedPointer, ifaceE2T2P, (const Type *type, Any from)) {
  return (CheckedPointer){from.type == type ? from.data : NULL, from.type == type};
}

ENTRY(CheckedPointer, ifaceI2T2P, (const Type *type, Interface from)) {
  return go_ifaceE2T2P(type, as_any(from));
}

ENTRY(bool, ifaceE2T2, (const Type *type, Any from, void *result)) {
  if (from.type != type) {
    memset(result, 0, type->size);
    return false;
  }
  memcpy(result, value_in(&from), type->size);
  return true;
}

ENTRY(bool, ifaceI2T2, (const Type *type, Interface from, void *result)) {
  return go_ifaceE2T2(type, as_any(from), result);
}

ENTRY(bool, ifaceeq, (Interface left, Interface right)) {
  return go_efaceeq(as_any(left), as_any(right));
}

ENTRY(bool, ifaceefaceeq, (Interface left, Any right)) {
  return go_efaceeq(as_any(left), right);
}

ENTRY(bool, efacevaleq, (Any left, const Type *type, void *data)) {
  return go_efaceeq(left, (Any){type, data});
}

ENTRY(bool, ifacevaleq, (Interface left, const Type *type, void *data)) {
  return go_efaceeq(as_any(left), (Any){type, data});
}

ENTRY(bool, interequal, (const void *left, const void *right)) {
  return go_ifaceeq(*(const Interface *)left, *(const Interface *)right);
}

CLOSURE(Equality, interequal);
