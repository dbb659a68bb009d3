package org.goconform.properties.broken;

import static org.goconform.properties.broken.Edit.onEntry;
import static org.goconform.properties.broken.Replacement.expression;
import static org.goconform.properties.broken.Replacement.statements;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** Faults of a pass that proves, recognises, inlines or instantiates something. */
final class OptimiserFaults {
  private OptimiserFaults() {}

  static List<Fault> ofPasses() {
    return List.of(
        Fault.of("a guard is proved with a bound that is off by one")
            .with(
                statements("if _1 >= _2 { _9 }").where(1, Type::isInteger).by("if _1 > _2 { _9 }"))
            .failing("program.guards"),
        Fault.of("a combined load swaps neighbouring bytes")
            .with(
                expression("_1(_2[_3]) << _4")
                    .whereType(1, Type::isInteger)
                    .by("_1(_2[_3]) << (_4 ^ 8)"))
            .failing("program.idioms", "program.mutants"),
        Fault.of("an inlined function loses the low bit of an argument")
            .with(
                onEntry(
                    function ->
                        function.pragmas().isEmpty()
                            ? function.signature().parameters().stream()
                            : Stream.empty(),
                    Type::isInteger,
                    "_1 &^= 1"))
            .failing("program.variants"),
        Fault.of("an instance takes a type parameter for a type of no size")
            .with(
                statements("_1 = _2").where(1, TypeParameter.class::isInstance).by("_, _ = _1, _2"))
            .failing("program.generics"),
        Fault.of("the operands of a pair are evaluated from right to left")
            .with(statements("_1, _2 := _3, _4").by("_2, _1 := _4, _3"))
            .failing("program.operand-order"),
        Fault.of("a store into an integer variable is lost")
            .with(statements("_1 = _2").whereVariable(1, Type::isInteger).by("_, _ = _1, _2"))
            .failing("program.initialisers"),
        Fault.of("a rotation by nothing gives nothing")
            .with(expression("_1<<_2 | _1>>_3").by("_1<<_2 ^ _1>>_3"))
            .failing("program.kernels"),
        Fault.of("zero has no trailing zeros")
            .with(expression("bits.TrailingZeros8(_1)").by("bits.TrailingZeros8(_1) & 7"))
            .failing("program.intrinsics"),
        Fault.of("min compares without a sign")
            .with(expression("min(_1, _2)").where(1, Type::isSigned).by("min(max(_1, 0), _2)"))
            .failing("program.builtins"),
        Fault.of("an unused operand is not evaluated")
            .with(statements("var _ = _1").by("if false { _ = _1 }"))
            .failing("program.lost-panics"),
        Fault.of("a variable in a loop has one slot for all rounds")
            .with(
                statements("for _1; _2; _3 { _4++; _5 := _6; _9 }")
                    .let(7, m -> m.type(6))
                    .by("var _5 _7; for _1; _2; _3 { _4++; _5 = _6; _9 }"))
            .failing("program.lifetimes"),
        Fault.of("a variable is cleared before the literal that goes to it is read")
            .with(
                statements("_1 = _2")
                    .where(2, Expression.Composite.class)
                    .let(3, m -> m.type(2))
                    .by("_1 = _3{}; _1 = _2"))
            .failing("program.copies"));
  }
}
