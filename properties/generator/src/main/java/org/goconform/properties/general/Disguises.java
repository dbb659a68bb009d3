package org.goconform.properties.general;

import static org.goconform.spec.syntax.Build.address;
import static org.goconform.spec.syntax.Build.assign;
import static org.goconform.spec.syntax.Build.block;
import static org.goconform.spec.syntax.Build.bool;
import static org.goconform.spec.syntax.Build.closure;
import static org.goconform.spec.syntax.Build.declareVar;
import static org.goconform.spec.syntax.Build.field;
import static org.goconform.spec.syntax.Build.ifThen;
import static org.goconform.spec.syntax.Build.index;
import static org.goconform.spec.syntax.Build.selector;
import static org.goconform.spec.syntax.Build.type;
import static org.goconform.spec.syntax.Build.zero;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Declaration;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Site;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Assignment;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** Copies of a function that mean the same to Go, and take another way through a compiler. */
final class Disguises {
  private enum Kind {
    OTHER_INLINING,
    LITERAL,
    METHOD,
    HEAP,
    GLOBAL,
    DEAD_CODE,
    GENERIC,
    ITERATED
  }

  private final Sketch sketch;
  private final Dice dice;
  private final Set<Name> madeGlobal = new HashSet<>();

  Disguises(Sketch sketch) {
    this.sketch = sketch;
    dice = sketch.dice;
  }

  /** Mostly the function itself, or else the disguise that its variety is about. */
  Calls.Target perhaps(Callee callee) {
    if (sketch.variety == Variety.GENERICS) {
      return of(callee, Kind.GENERIC);
    }
    if (sketch.variety == Variety.ITERATORS && dice.oneIn(3)) {
      return of(callee, Kind.ITERATED);
    }
    return dice.oneIn(6) ? any(callee) : sketch.calls.instance(callee);
  }

  Calls.Target any(Callee callee) {
    List<Kind> kinds = new ArrayList<>(List.of(Kind.values()));
    kinds.removeIf(
        kind ->
            (kind == Kind.GENERIC && !sketch.variety.has(Feature.GENERICS))
                || (kind == Kind.ITERATED && !sketch.variety.has(Feature.RANGE_OVER_FUNCTION)));
    return of(callee, dice.pick(kinds));
  }

  private Calls.Target of(Callee callee, Kind kind) {
    FunctionDeclaration original =
        sketch.declarations.stream()
            .filter(FunctionDeclaration.class::isInstance)
            .map(FunctionDeclaration.class::cast)
            .filter(each -> each.name().equals(callee.name()) && each.typeParameters().isEmpty())
            .findFirst()
            .orElse(null);
    if (original == null) {
      return sketch.calls.instance(callee);
    }
    if (kind == Kind.LITERAL) {
      // A literal that is called once is inlined whatever its size.
      return new Calls.Target(closure(original.signature(), original.body()), callee.type());
    }
    Name name = sketch.fresh("f");
    Type receiver = kind == Kind.METHOD ? sketch.types.define(Basic.INT) : null;
    boolean noInline = original.pragmas().isEmpty() == (kind == Kind.OTHER_INLINING);
    sketch.declarations.add(
        new FunctionDeclaration(
            Site.NONE,
            noInline ? List.of("//go:noinline") : List.of(),
            receiver == null ? null : field(receiver),
            name,
            kind == Kind.GENERIC ? List.of(field(InterfaceType.ANY, sketch.fresh("P"))) : List.of(),
            original.signature(),
            body(original.body(), kind, callee.type())));
    Expression function =
        receiver != null
            ? selector(zero(receiver), name.text())
            : kind == Kind.GENERIC ? index(name, type(Basic.INT)) : name;
    return new Calls.Target(function, callee.type());
  }

  private Block body(Block body, Kind kind, FuncType type) {
    if (kind == Kind.ITERATED) {
      return Quote.statements(
          "for range func(yield func() bool) { yield() } { _1 }"
              + (type.results().isEmpty() ? "" : "; panic(0)"),
          body);
    }
    List<Statement> changed = new ArrayList<>();
    for (Statement statement : body.statements()) {
      Name variable = declared(statement);
      if (kind == Kind.GLOBAL && variable != null) {
        if (madeGlobal.add(variable)) {
          sketch.declarations.add(declareVar(variable, sketch.typeOfLocal.get(variable)));
        }
        changed.add(assign(variable, ((Assignment) statement).values().get(0)));
        continue;
      }
      if (kind == Kind.DEAD_CODE && canBeRepeated(statement) && dice.flip()) {
        changed.add(
            ifThen(
                dice.flip() ? bool(false) : sketch.helpers.opaque(Basic.BOOL, bool(false)),
                block(statement)));
      }
      changed.add(statement);
      if (kind == Kind.HEAP && variable != null) {
        changed.add(assign(sketch.helpers.once("heap", "var _1 interface{}"), address(variable)));
      }
    }
    return block(changed);
  }

  private @Nullable Name declared(Statement statement) {
    return statement instanceof Assignment it
            && it.declares()
            && it.targets().size() == 1
            && it.targets().get(0) instanceof Name name
            && sketch.typeOfLocal.containsKey(name)
        ? name
        : null;
  }

  private static boolean canBeRepeated(Statement statement) {
    return !(statement instanceof Declaration)
        && !(statement instanceof Assignment it && it.declares())
        && !statement.contains(Statement.Labeled.class::isInstance);
  }
}
