package org.goconform.properties.broken;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Faults of a runtime in strings, variables and equality. */
final class StringFaults {
  private StringFaults() {}

  static List<Fault> ofStrings() {
    return List.of(
        Fault.of("a zero byte ends a string")
            .in("Strings.length", call -> (long) untilZero(call.bytes(call.value(0))).length())
            .failing("string.any-bytes", "string.length"),
        Fault.of("a zero byte ends what is copied")
            .in("Strings.fromBytes", call -> call.edited(call.proceed(), StringFaults::untilZero))
            .in(
                "Slices.copyString Slices.appendString",
                call -> call.proceedWith(1, call.edited(call.value(1), StringFaults::untilZero)))
            .failing("string.convert.from-bytes", "slice.copy.from-string", "slice.append.string"),
        Fault.of("strings are compared by address")
            .in(
                "Memory.equal",
                call ->
                    call.type() == Basic.STRING ? call.value(1) == call.value(2) : call.proceed())
            .failing("string.empty", "string.equality"),
        Fault.of("a concatenation writes after its left operand")
            .in("Strings.concat", StringFaults::concatInPlace)
            .failing("string.immutable"),
        Fault.of("results are cut to the buffer")
            .in(
                "Strings.concat Strings.fromRunes",
                call ->
                    call.edited(
                        call.proceed(), bytes -> bytes.substring(0, Math.min(32, bytes.length()))))
            .failing("string.concat", "string.convert.from-runes"),
        Fault.of("a string has a terminator")
            .in("Strings.byteAt", call -> call.proceedOr(() -> 0))
            .failing("string.index-bounds"),
        Fault.of("a substring starts at 0")
            .in(
                "Strings.slice",
                call ->
                    call.proceedWith(1, new Bounds(0, call.bounds().high(), call.bounds().max())))
            .failing("string.slice", "layout.substring-shares-storage", "program.strings"),
        Fault.of("bad bounds give the whole string")
            .in("Strings.slice", call -> call.proceedOr(() -> call.value(0)))
            .failing("string.slice-bounds"),
        Fault.of("bytes are signed")
            .in("Strings.compare", call -> Arrays.compare(signed(call, 0), signed(call, 1)))
            .failing("string.order", "string.min-max"),
        Fault.of("bytes from a string are its own")
            .in(
                "Strings.toBytes",
                call ->
                    call.runtime()
                        .notes
                        .computeIfAbsent(call.bytes(call.value(0)), bytes -> call.proceed()))
            .failing("string.convert.to-bytes"),
        Fault.of("an empty string converts to nil")
            .in(
                "Strings.toBytes Strings.toRunes",
                call ->
                    call.bytes(call.value(0)).isEmpty()
                        ? call.memory().zero(new SliceType(Basic.UINT8))
                        : call.proceed())
            .failing("string.convert.empty-to-*"),
        Fault.of("each byte is a rune")
            .in(
                "Strings.toRunes Strings.range",
                call -> call.proceedWith(0, call.edited(call.value(0), StringFaults::encodedAgain)))
            .failing("string.convert.to-runes", "string.convert.invalid-to-runes", "string.range"),
        Fault.of("a rune has 16 bits")
            .in("Strings.fromInteger", call -> call.proceedWith(0, call.number(0) & 0xFFFF))
            .failing("string.convert.from-integer", "string.convert.from-invalid-integer"));
  }

  static List<Fault> ofVariables() {
    return List.of(
        Fault.of("new hands out one variable for each type")
            .in(
                "Memory.allocate",
                call -> call.runtime().notes.computeIfAbsent(call.type(), type -> call.proceed()))
            .failing("value.new-is-fresh"),
        Fault.of("what is empty is nil")
            .in("Memory.isNil", StringFaults::isEmpty)
            .failing("value.new-is-not-make", "slice.nil.empty-is-not-nil", "map.make.empty"),
        Fault.of("nothing is nil")
            .in("Memory.isNil", call -> false)
            .failing("slice.nil.zero-value", "slice.convert.zero-length"),
        Fault.of("an array is copied out of its pointer")
            .in(
                "Memory.deref",
                call ->
                    call.type() instanceof ArrayType
                        ? copyOf(call, call.type(), ((Place) call.proceed()).load())
                        : call.proceed())
            .failing("array.pointer-indexes", "program.slice-to-array", "program.value-copies"),
        Fault.of("address 0 can be read")
            .in(
                "Memory.deref",
                call ->
                    call.proceedOr(
                        () -> copyOf(call, call.type(), call.memory().zero(call.type()))))
            .failing("array.nil-pointer-panics"),
        Fault.of("only the first elements are compared")
            .in("Memory.equal", StringFaults::firstElementsEqual)
            .failing("array.equality"),
        Fault.of("every value equals itself")
            .in("Memory.equal", call -> call.value(1) == call.value(2) || (Boolean) call.proceed())
            .failing("compare.floats"),
        Fault.of("what cannot be compared is unequal")
            .in("Memory.equal", call -> call.proceedOr(() -> false))
            .failing("compare.uncomparable-panics", "compare.stops-early"),
        Fault.of("pointers are compared by what they point to")
            .in("Memory.equal", StringFaults::pointeesEqual)
            .failing("compare.pointers"),
        Fault.of("an interface forgets a type's name")
            .in("Interfaces.convert", call -> call.proceedWith(0, call.type().underlying()))
            .failing("compare.interfaces", "map.key.dynamic-type"));
  }

  static String untilZero(String bytes) {
    return bytes.split("\0", -1)[0];
  }

  private static String encodedAgain(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  private static byte[] signed(Call call, int index) {
    return call.bytes(call.value(index)).getBytes(StandardCharsets.ISO_8859_1);
  }

  private static Object concatInPlace(Call call) {
    Object result = call.proceed();
    Object earlier = call.runtime().notes.put(call.bytes(call.listed().get(0)), result);
    if (earlier != null) {
      call.runtime().overwritten.put(earlier, result);
    }
    return result;
  }

  private static Object isEmpty(Call call) {
    if (call.type() instanceof SliceType slice) {
      return call.slices().length(slice.element(), call.value(1)) == 0;
    }
    return call.type() instanceof MapType ? call.entryCount() == 0 : call.proceed();
  }

  private static Place copyOf(Call call, Type type, Value value) {
    Place copy = call.memory().deref(type, call.memory().allocate(type));
    copy.store(value);
    return copy;
  }

  private static Object firstElementsEqual(Call call) {
    if (call.type() instanceof ArrayType array
        && array.length() > 0
        && array.element() == Basic.INT) {
      return copyOf(call, array, call.value(1))
          .element(0)
          .load()
          .equals(copyOf(call, array, call.value(2)).element(0).load());
    }
    return call.proceed();
  }

  private static Object pointeesEqual(Call call) {
    if (call.type() instanceof PointerType pointer
        && pointer.base() == Basic.INT
        && !call.memory().isNil(pointer, call.value(1))
        && !call.memory().isNil(pointer, call.value(2))) {
      return call.memory()
          .deref(Basic.INT, call.value(1))
          .load()
          .equals(call.memory().deref(Basic.INT, call.value(2)).load());
    }
    return call.proceed();
  }
}
