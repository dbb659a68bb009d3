package org.goconform.toolchains.batch;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.goconform.spec.CannotRun;
import org.goconform.spec.Program;
import org.goconform.spec.constants.Constant;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.targets.Transcript;
import org.goconform.spec.types.WordSize;

/**
 * Tells whether a program depends on the names of its types. A name that it only prints does not
 * count, because the suffix is taken out of the output.
 */
final class TypeNames {
  private static final Pattern PADDED = Pattern.compile("%[^%A-Za-z]+T");

  private TypeNames() {}

  /** Whether the program does something else as this member, or may. */
  static boolean matter(Program program, Member renamed, WordSize word) {
    TypeInfo types = program.types(word);
    boolean reads =
        types.features().contains(Feature.REFLECT)
            || (types.features().contains(Feature.FMT) && !onlyPrints(program, types));
    if (!reads || !program.syntax().contains(TypeSpec.class::isInstance)) {
      return false;
    }
    Transcript own = Forecast.of(program, word);
    try {
      Transcript other = Forecast.of(Program.parse(program.name(), renamed.alone()), word);
      return !own.ending().isOrderly()
          || own.ending() != other.ending()
          || own.status() != other.status()
          || !own.output().equals(Member.withoutSuffix(other.output(), renamed.label()));
    } catch (CannotRun tooLong) {
      return true;
    }
  }

  /** Whether all that fmt makes goes straight to the output, whatever its length. */
  private static boolean onlyPrints(Program program, TypeInfo types) {
    Set<Integer> harmless = new HashSet<>();
    for (Call call : program.syntax().find(Call.class)) {
      if (call.function() instanceof Selector selector
          && (Set.of("Print", "Println").contains(selector.name().text())
              || (selector.name().text().equals("Printf")
                  && !call.arguments().isEmpty()
                  && types.constant(call.arguments().get(0)) instanceof Constant.Bytes format
                  && !PADDED.matcher(format.value()).find()))) {
        harmless.add(selector.name().site().id());
      }
    }
    return program.syntax().imports().stream().noneMatch(Member::isDot)
        && !program
            .syntax()
            .contains(
                node ->
                    node instanceof Selector selector
                        && selector.operand() instanceof Name name
                        && types.symbol(name) instanceof Symbol.PackageName imported
                        && imported.path().equals("fmt")
                        && !harmless.contains(selector.name().site().id()));
  }
}
