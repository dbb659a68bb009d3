package org.goconform.spec.check;

import java.util.List;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.Term;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** Whether type arguments satisfy their constraints. */
final class Constraints {
  private final Context context;

  Constraints(Context context) {
    this.context = context;
  }

  void check(Node at, Type argument, Type constraint) {
    TypeParameter wanted = new TypeParameter("_");
    wanted.constrain(constraint);
    List<Term> offered =
        argument instanceof TypeParameter it ? it.terms() : List.of(new Term(false, argument));
    if (offered != null && offered.isEmpty()) {
      return;
    }
    List<Term> allowed = wanted.terms();
    context.spend(
        at, 4L * wanted.bound().methods().size() + (allowed == null ? 0 : 4L * allowed.size()));
    String why = Selectors.whyNot(context, at, argument, constraint);
    boolean listed =
        allowed == null
            || (offered != null
                && offered.stream()
                    .allMatch(term -> allowed.stream().anyMatch(it -> it.covers(term))));
    boolean compares = !wanted.bound().comparableOnly() || argument.comparable();
    if (!why.isEmpty() || !listed || !compares) {
      throw context.error(at, "%s does not satisfy %s%s", argument, constraint, why);
    }
    if (wanted.bound().comparableOnly() && !TypeParameter.isStrictlyComparable(argument)) {
      context.uses(Feature.COMPARABLE_INTERFACES);
    }
  }
}
