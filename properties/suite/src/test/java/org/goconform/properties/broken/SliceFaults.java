package org.goconform.properties.broken;

import java.util.List;
import java.util.OptionalLong;
import org.goconform.spec.runtime.Bounds;
import org.goconform.spec.runtime.Place;
import org.goconform.spec.values.Value;

/** Faults of a runtime in slices. */
final class SliceFaults {
  private static final String APPEND = "Slices.append Slices.appendSlice";

  private SliceFaults() {}

  static List<Fault> ofSlicing() {
    return List.of(
        Fault.of("make shows a rounded capacity")
            .in("Slices.make", call -> call.proceedWith(2, call.number(2) + 3 & -4))
            .failing("slice.make.sizes"),
        Fault.of("make takes any size")
            .in("Slices.make", call -> call.proceedOr(() -> call.slices().make(call.type(), 0, 0)))
            .failing("slice.make.bad-size", "slice.make.too-large"),
        Fault.of("an index is checked against the capacity")
            .in("Slices.element", call -> call.proceedWith(1, call.whole(call.value(1))))
            .failing("slice.index.bounds", "program.bounds"),
        Fault.of("an index is cut to 32 bits")
            .in("Slices.element", call -> call.proceedWith(2, (long) (int) call.number(2)))
            .failing("slice.index.any-integer"),
        Fault.of("high defaults to the capacity")
            .in("Slices.slice", call -> call.proceedWith(1, call.whole(call.value(1))))
            .failing("slice.expr.elements", "slice.expr.bounds"),
        Fault.of("slicing drops the spare capacity")
            .in("Slices.slice", call -> full(call, call.proceed()))
            .failing("slice.expr.capacity", "slice.alias.reslice-reveals", "program.slices"),
        Fault.of("the third bound is ignored")
            .in(
                "Slices.slice",
                call ->
                    call.proceedWith(
                        2,
                        new Bounds(
                            call.bounds().low(), call.bounds().high(), OptionalLong.empty())))
            .failing("slice.expr.full", "slice.expr.full-bounds", "slice.alias.max-protects"),
        Fault.of("slicing copies")
            .in("Slices.slice", call -> call.moved(call.proceed(), call.capacity(call.proceed())))
            .failing(
                "slice.alias.write-is-shared",
                "slice.nil.reslice",
                "slice.convert.to-pointer",
                "layout.subslice-points-into-parent",
                "cost.slicing-allocates-nothing",
                "program.mixed"),
        Fault.of("slicing an array copies it")
            .in("Slices.sliceArray", SliceFaults::sliceOfCopy)
            .failing("slice.alias.array-is-shared"),
        Fault.of("bad bounds give the whole array")
            .in(
                "Slices.sliceArray",
                call ->
                    call.proceedOr(
                        () ->
                            call.proceedWith(
                                2, new Bounds(0, OptionalLong.empty(), OptionalLong.empty()))))
            .failing("slice.expr.array-bounds"),
        Fault.of("any slice is long enough for an array")
            .in(
                "Slices.toArrayPointer",
                call -> call.proceedOr(() -> call.memory().allocate(call.type())))
            .failing("slice.convert.pointer-needs-length"));
  }

  static List<Fault> ofCopying() {
    return List.of(
        Fault.of("copy fills the capacity")
            .in("Slices.copy", call -> call.proceedWith(1, call.whole(call.value(1))))
            .failing("slice.copy.count", "slice.copy.leading-elements"),
        Fault.of("copy only runs forward")
            .in("Slices.copy", call -> copy(call, true))
            .failing("slice.copy.overlap-up"),
        Fault.of("copy only runs backward")
            .in("Slices.copy", call -> copy(call, false))
            .failing("slice.copy.overlap-down"),
        Fault.of("copy to nil panics")
            .in("Slices.copy", call -> call.proceedUnless(call.isNil()))
            .failing("slice.copy.nothing"),
        Fault.of("a spread slice is appended one by one")
            .in("Slices.appendSlice", SliceFaults::appendEach)
            .failing("slice.copy.append-from-itself", "slice.alias.append-moves"),
        Fault.of("appending to nil gives the spread slice")
            .in("Slices.appendSlice", call -> call.isNil() ? call.value(2) : call.proceed())
            .failing("slice.alias.copy-is-independent", "slice.append.nothing-to-nil"),
        Fault.of("append always moves")
            .in(
                APPEND,
                call -> call.proceedWith(1, call.moved(call.value(1), call.length(call.value(1)))))
            .failing(
                "slice.alias.append-in-place",
                "slice.alias.sibling-appends",
                "slice.alias.pointer-stays",
                "slice.append.nothing",
                "slice.growth.only-when-full",
                "cost.preallocated-slice-allocates-once",
                "program.append-aliasing"));
  }

  static List<Fault> ofGrowth() {
    return List.of(
        Fault.of("growth only doubles")
            .in(
                APPEND,
                call ->
                    call.afterGrowth(
                        grown ->
                            call.cut(
                                grown,
                                0,
                                Math.min(call.length(grown), 2 * call.capacity(call.value(1)) + 1),
                                call.capacity(grown))))
            .failing("slice.growth.enough", "slice.append.values"),
        Fault.of("growth beyond 64 loses an element")
            .in(
                APPEND,
                call ->
                    call.afterGrowth(
                        grown ->
                            call.length(grown) > 64
                                ? store(call, grown, 63, call.memory().zero(call.type()))
                                : grown))
            .failing("slice.growth.keeps-elements"),
        Fault.of("growths share an array")
            .in(
                APPEND,
                call ->
                    call.afterGrowth(
                        grown ->
                            (Value)
                                call.runtime()
                                    .notes
                                    .computeIfAbsent(call.length(grown), length -> grown)))
            .failing("slice.growth.spare-is-owned"),
        Fault.of("spare capacity is not cleared")
            .in(
                APPEND,
                call ->
                    call.afterGrowth(
                        grown ->
                            store(
                                call,
                                grown,
                                call.capacity(grown) - 1,
                                call.at(grown, call.length(grown) - 1).load())))
            .failing("slice.growth.spare-is-zero"),
        Fault.of("the length does not overflow")
            .in(APPEND, call -> call.proceedOr(() -> call.value(1)))
            .failing("slice.growth.length-overflow"),
        Fault.of("growth is an exact fit")
            .in(APPEND, call -> call.afterGrowth(grown -> full(call, grown)))
            .failing(
                "slice.growth.one-at-a-time",
                "slice.growth.several-at-once",
                "cost.append-is-amortised"));
  }

  private static Value full(Call call, Object slice) {
    return call.cut(slice, 0, call.length(slice), call.length(slice));
  }

  private static Value store(Call call, Value slice, long index, Value value) {
    call.at(call.whole(slice), index).store(value);
    return slice;
  }

  private static Object sliceOfCopy(Call call) {
    Place copy = call.memory().deref(call.type(), call.memory().allocate(call.type()));
    copy.store(((Place) call.arguments()[1]).load());
    return call.proceedWith(1, copy);
  }

  private static long copy(Call call, boolean forward) {
    long count = Math.min(call.length(call.value(1)), call.length(call.value(2)));
    for (long step = 0; step < count; step++) {
      long i = forward ? step : count - 1 - step;
      call.at(call.value(1), i).store(call.at(call.value(2), i).load());
    }
    return count;
  }

  private static Value appendEach(Call call) {
    Value result = call.value(1);
    for (long i = 0; i < call.length(call.value(2)); i++) {
      result = call.slices().append(call.type(), result, List.of(call.at(call.value(2), i).load()));
    }
    return result;
  }
}
