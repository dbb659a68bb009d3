package org.goconform.properties.general;

import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.types.Type;

/** An expression that names a variable or a part of one. */
record Place(Expression syntax, Type type, Access access, Name root) {
  /** What can be done with it. Each allows all that those before it do. */
  enum Access {
    READ,
    ASSIGN,
    ADDRESS
  }

  static Place of(Name name, Type type) {
    return new Place(name, type, Access.ADDRESS, name);
  }

  boolean allows(Access wanted) {
    return access.compareTo(wanted) >= 0;
  }

  Place part(Expression part, Type partType, Access partAccess) {
    return new Place(part, partType, partAccess, root);
  }
}
