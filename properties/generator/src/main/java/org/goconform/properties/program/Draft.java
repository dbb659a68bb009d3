package org.goconform.properties.program;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.goconform.properties.generators.Dice;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;

/** A random program in the making: the block that is being written, and the makers of its parts. */
final class Draft {
  private static final int ATTEMPTS = 6;

  final Dice dice;
  final Declarations declarations = new Declarations();
  final Types types;
  final Places places = new Places(this);
  final Expressions expressions = new Expressions(this);
  final Literals literals = new Literals(this);
  final Variables variables = new Variables(this);
  final Observer observer = new Observer(this);
  final Set<Situation> situations = EnumSet.noneOf(Situation.class);

  /** Whether strings may hold any bytes, and so cannot be printed as they are. */
  boolean binaryText;

  /** Whether operands are passed through calls that print, to show the order of evaluation. */
  boolean tracing;

  /** The percentage of the operations that could panic which are steered towards it. */
  int risk;

  /** The statements that the program is made of. */
  List<Form> forms = List.of();

  private Scope scope = new Scope();
  private List<Statement> written = new ArrayList<>();

  Draft(Dice dice) {
    this.dice = dice;
    types = new Types(dice, declarations);
  }

  Scope scope() {
    return scope;
  }

  Name fresh(String prefix) {
    return declarations.fresh(prefix);
  }

  void note(Situation situation) {
    situations.add(situation);
  }

  void note(Situation situation, boolean occurs) {
    if (occurs) {
      note(situation);
    }
  }

  boolean dares() {
    return risk > 0 && dice.below(100) < risk;
  }

  /** Adds a statement to the block that is being written. */
  void add(Statement statement) {
    written.add(statement);
  }

  void addAll(Block block) {
    written.addAll(block.statements());
  }

  /** Adds so many statements of the program's forms. */
  void statements(int count) {
    for (int i = 0; i < count; i++) {
      int before = written.size();
      for (int attempt = 0; attempt < ATTEMPTS && written.size() == before; attempt++) {
        dice.pick(forms).write(this);
      }
    }
  }

  /** What {@code writer} writes, which is not added to the program. */
  Block capture(Runnable writer) {
    List<Statement> outer = written;
    written = new ArrayList<>();
    writer.run();
    Block captured = Build.block(written);
    written = outer;
    return captured;
  }

  /** A block in a scope of its own, which ends by showing the variables that it declared. */
  Block block(Scope inner, Runnable inside) {
    return within(
        inner,
        () ->
            capture(
                () -> {
                  inside.run();
                  observer.show(inner.own());
                }));
  }

  Block block(Runnable inside) {
    return block(scope.ofBlock(), inside);
  }

  /** A block of a statement or two. */
  Block block() {
    return block(() -> statements(dice.oneIn(3) ? 2 : 1));
  }

  Block closureBody(Runnable inside) {
    return block(scope.ofClosure(), inside);
  }

  /** What {@code maker} makes in another scope. */
  <T> T within(Scope other, Supplier<T> maker) {
    Scope outer = scope;
    scope = other;
    T made = maker.get();
    scope = outer;
    return made;
  }

  /** Ends the program. */
  SourceFile file() {
    variables.escape();
    return declarations.file(Build.block(written));
  }
}
