package org.goconform.spec.syntax;

import java.util.List;
import org.goconform.spec.syntax.Expression.Name;

/** Parameters, results or struct fields of one type. Only a last parameter may be variadic. */
public record Field(Site site, List<Name> names, boolean variadic, Expression type)
    implements Node {

  @Override
  public Field withParts(Parts parts) {
    return new Field(
        site, parts.all(names, Name.class), variadic, parts.one(type, Expression.class));
  }
}
