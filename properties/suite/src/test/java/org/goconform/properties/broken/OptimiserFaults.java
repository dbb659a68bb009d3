package org.goconform.properties.broken;

import static org.goconform.properties.broken.Edit.onEntry;
import static org.goconform.properties.broken.Replacement.expression;
import static org.goconform.properties.broken.Replacement.statements;

import java.util.List;
import java.util.stream.Stream;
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
            .failing("program.idioms"),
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
            .failing("program.generics"));
  }
}
