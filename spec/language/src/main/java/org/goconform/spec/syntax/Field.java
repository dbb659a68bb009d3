package org.goconform.spec.syntax;

import java.util.List;
import org.goconform.spec.syntax.Expression.Literal;
import org.goconform.spec.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;

/**
 * Parameters, results, type parameters or struct fields of one type, or an element of an interface.
 * An embedded field or element has no names, and a method has one name and a signature. Only a last
 * parameter may be variadic, and only a struct field may have a tag.
 */
public record Field(
    Site site, List<Name> names, boolean variadic, Expression type, @Nullable Literal tag)
    implements Node {
  public Field(Site site, List<Name> names, boolean variadic, Expression type) {
    this(site, names, variadic, type, null);
  }

  @Override
  public Field withParts(Parts parts) {
    return new Field(
        site,
        parts.all(names, Name.class),
        variadic,
        parts.one(type, Expression.class),
        parts.optional(tag, Literal.class));
  }
}
