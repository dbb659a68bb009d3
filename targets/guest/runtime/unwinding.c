#include "unwinding.h"

#include <unwind.h>

void __register_frame(void *tables);

// The first search sorts the tables. Done here, it is done once for all runs from a snapshot.
void prepare_unwinder(void) {
  __register_frame(board_eh_frame);
  _Unwind_FindEnclosingFunction(__builtin_return_address(0));
}

// The compiler's functions that only pass a call on, for a method value or a promoted method.
// board.ld can gather them if the program was compiled with -ffunction-sections.
extern const u8 wrappers_start[] __asm__("board_wrappers_start");
extern const u8 wrappers_end[] __asm__("board_wrappers_end");

typedef struct {
  const void *wanted;
  const void *return_address;  // null once the walk has reached its frame
  bool found;
} Search;

static _Unwind_Reason_Code visit_frame(struct _Unwind_Context *context, void *argument) {
  Search *search = argument;
  if (search->return_address && search->return_address != (void *)_Unwind_GetIP(context)) {
    return _URC_NO_REASON;
  }
  search->return_address = NULL;
  const u8 *function = (const u8 *)_Unwind_GetRegionStart(context);
  search->found = function == search->wanted;
  bool is_wrapper = function >= wrappers_start && function < wrappers_end;
  return is_wrapper && !search->found ? _URC_NO_REASON : _URC_END_OF_STACK;
}

bool is_called_by(const void *function, void *return_address) {
  const u8 *caller = _Unwind_FindEnclosingFunction(return_address);
  Search search = {function, return_address, caller == function};
  if (!search.found && caller >= wrappers_start && caller < wrappers_end) {
    _Unwind_Backtrace(visit_frame, &search);
  }
  return search.found;
}

static _Unwind_Reason_Code never_stop(int version, _Unwind_Action actions,
                                      _Unwind_Exception_Class kind,
                                      struct _Unwind_Exception *exception,
                                      struct _Unwind_Context *context, void *argument) {
  return _URC_NO_REASON;
}

void unwind(void) {
  static struct _Unwind_Exception exception;
  _Unwind_ForcedUnwind(&exception, never_stop, NULL);
  printf("fatal error: the stack cannot be unwound to the function that recovered\n");
  exit(EXIT_FATAL);
}

// DWARF's encodings of the numbers in a function's table of handlers.
enum { ENCODING_ULEB128 = 0x01, ENCODING_OMITTED = 0xFF };

static u32 read_uleb128(const u8 **at) {
  u32 value = 0;
  for (int shift = 0;; shift += 7) {
    u8 byte = *(*at)++;
    value |= (byte & 0x7F) << shift;
    if (byte < 0x80) {
      return value;
    }
  }
}

// GCC's only other choice is four bytes.
static u32 read_offset(const u8 **at, u8 encoding) {
  if (encoding == ENCODING_ULEB128) {
    return read_uleb128(at);
  }
  u32 value;
  memcpy(&value, *at, sizeof value);
  *at += sizeof value;
  return value;
}

// The offset of the handler for an instruction of a function, or 0. Every handler of gccgo's
// catches everything, so the table's types and actions do not matter.
static u32 handler_for(const u8 *table, u32 instruction) {
  table++;  // GCC always omits the base of the handlers
  if (*table++ != ENCODING_OMITTED) {
    read_uleb128(&table);
  }
  u8 encoding = *table++;
  u32 size = read_uleb128(&table);
  for (const u8 *end = table + size; table < end;) {
    u32 start = read_offset(&table, encoding);
    u32 length = read_offset(&table, encoding);
    u32 handler = read_offset(&table, encoding);
    read_uleb128(&table);
    if (instruction - start < length) {
      return handler;
    }
  }
  return 0;
}

_Unwind_Reason_Code __gccgo_personality_v0(int version, _Unwind_Action actions,
                                           _Unwind_Exception_Class kind,
                                           struct _Unwind_Exception *exception,
                                           struct _Unwind_Context *context) {
  const u8 *table = _Unwind_GetLanguageSpecificData(context);
  u32 function = _Unwind_GetRegionStart(context);
  int faulted;
  u32 address = _Unwind_GetIPInfo(context, &faulted);
  u32 handler = table ? handler_for(table, (faulted ? address : address - 1) - function) : 0;
  if (!handler) {
    return _URC_CONTINUE_UNWIND;
  }
  _Unwind_SetGR(context, __builtin_eh_return_data_regno(0), (u32)exception);
  _Unwind_SetGR(context, __builtin_eh_return_data_regno(1), 1);
  _Unwind_SetIP(context, function + handler);
  return _URC_INSTALL_CONTEXT;
}
