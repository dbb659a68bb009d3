package org.goconform.properties.general;

import java.util.List;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.TypeParameter;

/** A declared function. A leaf calls no function value or method, so calling it cannot recur. */
record Callee(Expression name, FuncType type, List<TypeParameter> typeParameters, boolean leaf) {}
