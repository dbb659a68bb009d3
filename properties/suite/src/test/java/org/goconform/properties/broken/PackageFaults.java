package org.goconform.properties.broken;

import static org.goconform.properties.broken.Replacement.expression;
import static org.goconform.properties.broken.Replacement.statements;

import java.util.List;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;

/** Faults of the packages unsafe, slices and maps. */
final class PackageFaults {
  private PackageFaults() {}

  static List<Fault> ofUnsafe() {
    return List.of(
        Fault.of("every value has a header")
            .with(expression("unsafe.Sizeof(_1)").by("4 + unsafe.Sizeof(_1)"))
            .failing("unsafe.sizeof"),
        Fault.of("a struct is aligned as its first field")
            .with(
                expression("unsafe.Alignof(_1)")
                    .find(2, m -> m.fields(1).findFirst().map(StructType.Field::name))
                    .by("unsafe.Alignof(_1._2)"))
            .failing("unsafe.alignof"),
        Fault.of("an offset is dropped")
            .in("Pointers.add", call -> call.proceedWith(1, 0L))
            .failing("unsafe.offsetof", "unsafe.add", "program.views"),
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
            .with(expression("unsafe.SliceData(_1[_2:_3])").by("unsafe.SliceData(_1[:_3])"))
            .with(expression("unsafe.StringData(_1[_2:_3])").by("unsafe.StringData(_1[:_3])"))
            .failing("unsafe.slice.data", "unsafe.string.data"));
  }

  static List<Fault> ofSlicesAndMaps() {
    return List.of(
        Fault.of("Clone only clips")
            .with(expression("slices.Clone").by("slices.Clip"))
            .failing("slices.clone"),
        Fault.of("Clip clones")
            .with(expression("slices.Clip").by("slices.Clone"))
            .failing("slices.clip"),
        Fault.of("Delete leaves the tail")
            .with(
                expression("slices.Delete(_1, _2, _3)")
                    .by("append(slices.Grow(_1, 0)[:_2], _1[_3:]...)"))
            .failing("slices.clears-tail"),
        Fault.of("Insert makes room before it reads its values")
            .with(
                statements("_1 := slices.Insert(_2, _3, _4...)")
                    .by("_1 := slices.Insert(_2, _3, slices.Clone(_4)...); copy(_1[_3:], _4)"))
            .failing("slices.insert"),
        Fault.of("Grow counts from the start of the slice")
            .with(expression("slices.Grow(_1, _2)").by("slices.Grow(_1, max(0, _2-len(_1)))"))
            .failing("slices.grow"),
        Fault.of("Concat appends to its first part")
            .with(expression("slices.Concat(_1, _9)").by("append(_1, slices.Concat(_9)...)"))
            .failing("slices.concat"),
        Fault.of("a clone is the same map")
            .with(
                expression("maps.Clone(_1)")
                    .let(2, m -> m.type(1))
                    .by("[]_2{_1, maps.Clone(_1)}[0]"))
            .failing("maps.clone"),
        Fault.of("Copy replaces the destination")
            .with(statements("maps.Copy(_1, _2)").by("clear(_1); maps.Copy(_1, _2)"))
            .failing("maps.copy"));
  }
}
