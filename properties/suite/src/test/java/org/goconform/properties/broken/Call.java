package org.goconform.properties.broken;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.runtime.Memory;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.runtime.RuntimePanic;
import org.goconform.spec.runtime.Slices;
import org.goconform.spec.runtime.Strings;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/**
 * One operation that a broken runtime was asked for, with the sound one's operations to build on.
 */
record Call(BrokenRuntime runtime, Object[] arguments, Function<Object[], Object> original) {
  /** Gives the operation's result, or anything if it has none. */
  interface Handler {
    Object handle(Call call);
  }

  Object proceed() {
    return original.apply(arguments);
  }

  /** Does the right thing with one argument replaced. */
  Object proceedWith(int index, Object argument) {
    Object[] others = arguments.clone();
    others[index] = argument;
    return original.apply(others);
  }

  /** Does the right thing, except that a panic gives the fallback's result. */
  Object proceedOr(Supplier<Object> fallback) {
    try {
      return proceed();
    } catch (RuntimePanic swallowed) {
      return fallback.get();
    }
  }

  /** Does something else first. */
  Object proceedAfter(Runnable first) {
    first.run();
    return proceed();
  }

  Object proceedUnless(boolean panics) {
    if (panics) {
      throw new RuntimePanic("broken");
    }
    return proceed();
  }

  Type type() {
    return (Type) arguments[0];
  }

  MapType mapType() {
    return (MapType) arguments[0];
  }

  Value value(int index) {
    return (Value) arguments[index];
  }

  long number(int index) {
    return (Long) arguments[index];
  }

  Bounds bounds() {
    return (Bounds) arguments[arguments.length - 1];
  }

  /** The values that an append or a concatenation lists. */
  List<Value> listed() {
    return ((List<?>) arguments[arguments.length - 1]).stream().map(Value.class::cast).toList();
  }

  Memory memory() {
    return runtime.sound.memory();
  }

  Strings strings() {
    return runtime.sound.strings();
  }

  Slices slices() {
    return runtime.sound.slices();
  }

  Maps maps() {
    return runtime.sound.maps();
  }

  String bytes(Object string) {
    return strings().bytes((Value) string);
  }

  /** The string, changed. */
  Value edited(Object string, UnaryOperator<String> edit) {
    return strings().constant(edit.apply(bytes(string)));
  }

  // The rest is for operations on slices and maps, whose first argument is a type.

  boolean isNil() {
    return memory().isNil(type() instanceof MapType ? type() : new SliceType(type()), value(1));
  }

  long length(Object slice) {
    return slices().length(type(), (Value) slice);
  }

  long capacity(Object slice) {
    return slices().capacity(type(), (Value) slice);
  }

  Place at(Object slice, long index) {
    return slices().element(type(), (Value) slice, index);
  }

  Value cut(Object slice, long low, long high, long max) {
    return slices()
        .slice(type(), (Value) slice, new Bounds(low, OptionalLong.of(high), OptionalLong.of(max)));
  }

  /** The slice up to its capacity. */
  Value whole(Object slice) {
    return cut(slice, 0, capacity(slice), capacity(slice));
  }

  /** An equal slice on a new array of this capacity. */
  Value moved(Object slice, long capacity) {
    Value copy = slices().make(type(), length(slice), capacity);
    slices().copy(type(), copy, (Value) slice);
    return copy;
  }

  /** Appends, and changes the result if the slice had to grow. */
  Object afterGrowth(UnaryOperator<Value> change) {
    Value result = (Value) proceed();
    return length(result) > capacity(value(1)) ? change.apply(result) : result;
  }

  long entryCount() {
    return maps().length(mapType(), value(1));
  }

  List<Map.Entry<Value, Value>> entries() {
    List<Map.Entry<Value, Value>> entries = new ArrayList<>();
    maps().range(mapType(), value(1), (key, element) -> entries.add(Map.entry(key, element)));
    return entries;
  }

  /** Runs the body of a range over a map once, and tells whether to go on. */
  boolean visit(Value key, Value element) {
    return ((Maps.EntryVisitor) arguments[2]).visit(key, element);
  }

  /** Runs the body for each of these entries. */
  boolean visitAll(List<Map.Entry<Value, Value>> entries) {
    return entries.stream().allMatch(entry -> visit(entry.getKey(), entry.getValue()));
  }

  /** A sound range with another body. */
  Object rangeWith(Maps.EntryVisitor body) {
    return proceedWith(2, body);
  }
}
