package org.goconform.properties.broken;

import java.util.List;
import org.goconform.spec.types.SliceType;

/** Faults of the packages unsafe, slices and maps. */
final class PackageFaults {
  private PackageFaults() {}

  static List<Fault> ofUnsafe() {
    return List.of(
        Fault.of("every value has a header")
            .rewriting("unsafe\\.Sizeof", "4 + $0")
            .failing("unsafe.sizeof"),
        Fault.of("a struct is aligned as its first field")
            .rewriting("Alignof\\(x\\)", "Alignof(x.F0)")
            .failing("unsafe.alignof"),
        Fault.of("an offset is dropped")
            .in("Pointers.add", call -> call.proceedWith(1, 0L))
            .failing("unsafe.offsetof", "unsafe.add"),
        Fault.of("a converted pointer leads to another variable")
            .in("Pointers.cast", call -> call.memory().allocate(call.type()))
            .failing("unsafe.pointer"),
        Fault.of("a slice from a pointer is a copy")
            .in("Pointers.slice", call -> call.moved(call.proceed(), call.number(2)))
            .failing("unsafe.slice.shares"),
        Fault.of("a bad length gives a nil slice")
            .in(
                "Pointers.slice",
                call -> call.proceedOr(() -> call.memory().zero(new SliceType(call.type()))))
            .failing("unsafe.slice.checks"),
        Fault.of("a string from a pointer lacks its last byte")
            .in("Pointers.string", call -> call.proceedWith(1, Math.max(0, call.number(1) - 1)))
            .failing("unsafe.string.from-bytes"),
        Fault.of("the data of a part is that of the whole")
            .rewriting("Data\\(s\\[\\d+:", "Data(s[0:")
            .failing("unsafe.slice.data", "unsafe.string.data"));
  }

  static List<Fault> ofSlicesAndMaps() {
    return List.of(
        Fault.of("Clone only clips")
            .rewriting("slices\\.Clone", "slices.Clip")
            .failing("slices.clone"),
        Fault.of("Clip clones").rewriting("slices\\.Clip", "slices.Clone").failing("slices.clip"),
        Fault.of("Delete leaves the tail")
            .rewriting(
                "slices\\.Delete\\(s, (\\d+), (\\d+)\\)",
                "append(slices.Grow(s, 0)[:$1], s[$2:]...)")
            .failing("slices.clears-tail"),
        Fault.of("Insert makes room before it reads its values")
            .rewriting(
                "r := slices\\.Insert\\(s, (\\w+), (s\\[.*])\\.\\.\\.\\)",
                "own := $2\nr := slices.Insert(s, $1, slices.Clone(own)...)\ncopy(r[$1:], own)")
            .failing("slices.insert"),
        Fault.of("Grow counts from the start of the slice")
            .rewriting("slices\\.Grow\\(s, (\\w+)\\)", "slices.Grow(s, max(0, $1-len(s)))")
            .failing("slices.grow"),
        Fault.of("Concat appends to its first part")
            .rewriting("slices\\.Concat\\(s, t\\)", "append(slices.Grow(s, 0), t...)")
            .failing("slices.concat"),
        Fault.of("a clone is the same map")
            .rewriting("maps\\.Clone\\(m\\)", "m\n_ = $0")
            .failing("maps.clone"),
        Fault.of("Copy replaces the destination")
            .rewriting("maps\\.Copy\\(to, from\\)", "clear(to)\n$0")
            .failing("maps.copy"));
  }
}
