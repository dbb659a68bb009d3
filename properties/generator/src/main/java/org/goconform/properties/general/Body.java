package org.goconform.properties.general;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.Type;
import org.jspecify.annotations.Nullable;

/** What is known of the function or literal that is being written. */
final class Body {
  /** A loop around the statement in hand. */
  static final class Loop {
    final Name label;
    boolean labelUsed;

    Loop(Name label) {
      this.label = label;
    }
  }

  final List<Loop> loops = new ArrayList<>();

  /** Null until the first {@code return} has chosen them. */
  @Nullable List<Type> results;

  /** The results, if they have names. */
  List<Place> named = List.of();

  /** What the last {@code return} gives, if its writer has a value in mind. */
  @Nullable Expression answer;

  /** The variable into which values are mixed, where they are not to be printed. */
  @Nullable Expression tally;

  /** It calls no function value or method. */
  boolean leaf;

  /** It prints nothing, so it can run before {@code main}. */
  boolean quiet;

  Body(@Nullable List<Type> results, boolean leaf, boolean quiet) {
    this.results = results;
    this.leaf = leaf;
    this.quiet = quiet;
  }
}
