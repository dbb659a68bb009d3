package org.goconform.spec.symbols;

import java.util.List;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;

/** Package-level variables and the values that they get together. */
public record Initializer(int line, List<Name> names, List<Expression> values) {}
