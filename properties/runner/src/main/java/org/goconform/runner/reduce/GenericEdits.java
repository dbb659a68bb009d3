package org.goconform.runner.reduce;

import java.util.ArrayList;
import java.util.List;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.symbols.TypeInfo;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Declaration.TypeSpec;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Call;
import org.goconform.spec.syntax.Expression.Index;
import org.goconform.spec.syntax.Expression.Instantiation;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Field;
import org.goconform.spec.syntax.FunctionDeclaration;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.SourceFile;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;

/** Edits that instantiate a generic function or type by hand, or loosen a constraint. */
record GenericEdits(SourceFile file, TypeInfo types) {
  List<Edit> all() {
    List<Edit> edits = new ArrayList<>();
    for (FunctionDeclaration function : file.find(FunctionDeclaration.class)) {
      if (types.symbol(function.name()) instanceof Symbol.Func symbol
          && !symbol.typeParameters().isEmpty()) {
        Trees.mentions(file, symbol, types).stream()
            .map(types::typeArguments)
            .distinct()
            .forEach(
                arguments ->
                    edits.add(
                        plain(symbol, function.typeParameters())
                            .and(substituting(function, symbol.typeParameters(), arguments))));
        edits.addAll(loosenings(function.typeParameters()));
      }
    }
    for (TypeSpec spec : Trees.find(file, TypeSpec.class, it -> !it.typeParameters().isEmpty())) {
      if (types.symbol(spec.name()) instanceof Symbol.TypeName symbol
          && symbol.type() instanceof Named named) {
        instantiations(symbol).stream()
            .map(types::type)
            .distinct()
            .filter(type -> type instanceof Named && !type.equals(named))
            .forEach(
                instance ->
                    edits.add(
                        plain(symbol, spec.typeParameters())
                            .and(
                                substituting(
                                    file,
                                    named.ownParameters(),
                                    ((Named) instance).ownArguments()))));
      }
      edits.addAll(loosenings(spec.typeParameters()));
    }
    return edits;
  }

  /** Writes into a function or a method the type arguments that a call gives it. */
  Edit asCalled(Callee callee, Call call) {
    Named owner = Callee.ownerIn(call, types);
    if (callee.receiver() != null && owner != null) {
      return substituting(callee.node(), owner.ownParameters(), owner.ownArguments());
    }
    Name name = Callee.nameIn(call);
    return name != null && types.symbol(name) instanceof Symbol.Func function
        ? substituting(callee.node(), function.typeParameters(), types.typeArguments(name))
        : new Edit();
  }

  private Edit substituting(Node root, List<TypeParameter> parameters, List<Type> arguments) {
    Edit edit = new Edit();
    if (parameters.isEmpty() || parameters.size() != arguments.size()) {
      return edit;
    }
    for (Name name : root.find(Name.class)) {
      if (types.symbol(name) instanceof Symbol.TypeName it
          && it.type() instanceof TypeParameter parameter
          && parameters.contains(parameter)
          && !types.declares(name)) {
        edit.replace(name, Build.type(arguments.get(parameters.indexOf(parameter))));
      }
    }
    return edit;
  }

  /** Drops the type parameters of a declaration, and the type arguments wherever it is used. */
  private Edit plain(Symbol generic, List<Field> parameters) {
    Edit edit = Edit.removing(parameters);
    instantiations(generic).forEach(use -> edit.replace(use, use.parts().get(0)));
    return edit;
  }

  private List<Expression> instantiations(Symbol generic) {
    return Trees.find(
        file,
        Expression.class,
        it ->
            (it instanceof Index || it instanceof Instantiation)
                && generic.equals(Trees.symbol((Expression) it.parts().get(0), types)));
  }

  private static List<Edit> loosenings(List<Field> parameters) {
    return parameters.stream()
        .map(field -> Edit.replacing(field.type(), Build.name("any")))
        .toList();
  }
}
