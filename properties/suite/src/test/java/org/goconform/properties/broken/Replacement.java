package org.goconform.properties.broken;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.goconform.properties.general.Quote;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.types.Type;

/**
 * An edit in the making: a fragment of Go to look for, with holes as in {@link Match}, and what has
 * to hold of them. Variables that a replacement declares end in {@code _}, so as to hide none.
 *
 * @param pattern an expression, or a block whose statements have to follow each other
 */
record Replacement(Node pattern, Function<Match, Optional<Match>> conditions) {
  static Replacement expression(String pattern) {
    return new Replacement(Quote.go(pattern), Optional::of);
  }

  static Replacement statements(String pattern) {
    return new Replacement(Quote.statements(pattern), Optional::of);
  }

  Replacement when(Predicate<Match> test) {
    return new Replacement(pattern, match -> conditions.apply(match).filter(test));
  }

  /** Asks for a value of such a type, or for such a type. */
  Replacement where(int hole, Predicate<Type> test) {
    return when(match -> match.meaning.is(match.node(hole), test));
  }

  Replacement where(int hole, Class<? extends Node> kind) {
    return when(match -> kind.isInstance(match.node(hole)));
  }

  Replacement whereType(int hole, Predicate<Type> test) {
    return where(hole, test).when(match -> match.meaning.isType(match.node(hole)));
  }

  Replacement whereVariable(int hole, Predicate<Type> test) {
    return where(hole, test).when(match -> match.meaning.isVariable(match.node(hole)));
  }

  /** Fills a hole of the replacement with anything that {@link Quote} takes. */
  Replacement let(int hole, Function<Match, Object> value) {
    return find(hole, match -> Optional.of(value.apply(match)));
  }

  /** The same, and leaves the code alone where there is nothing to fill the hole with. */
  Replacement find(int hole, Function<Match, Optional<?>> value) {
    return new Replacement(
        pattern,
        match ->
            conditions
                .apply(match)
                .flatMap(held -> value.apply(held).map(found -> held.with(hole, found))));
  }

  Edit by(String text) {
    if (pattern instanceof Block wanted) {
      return Edit.each(Block.class, (block, meaning) -> replaceRuns(wanted, block, meaning, text));
    }
    // What is in parentheses has had its turn.
    return Edit.each(
        Expression.class,
        (node, meaning) ->
            node instanceof Expression.Paren
                ? node
                : match(pattern, node, meaning)
                    .map(match -> Quote.go(text, match.arguments()))
                    .orElse(node));
  }

  private Block replaceRuns(Block wanted, Block block, Meaning meaning, String text) {
    List<Statement> patterns = wanted.statements();
    boolean takesRest = Match.isRun(patterns.get(patterns.size() - 1));
    List<Statement> result = new ArrayList<>();
    List<Statement> rest = block.statements();
    while (!rest.isEmpty()) {
      int length = takesRest ? rest.size() : Math.min(patterns.size(), rest.size());
      Optional<Match> match = match(patterns, rest.subList(0, length), meaning);
      result.addAll(
          match.isPresent()
              ? Quote.statements(text, match.get().arguments()).statements()
              : rest.subList(0, 1));
      rest = rest.subList(match.isPresent() ? length : 1, rest.size());
    }
    return new Block(block.site(), result);
  }

  private Optional<Match> match(Object wanted, Object actual, Meaning meaning) {
    return Optional.ofNullable(new Match(meaning).and(wanted, actual)).flatMap(conditions);
  }
}
