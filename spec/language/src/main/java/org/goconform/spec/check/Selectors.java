package org.goconform.spec.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Name;
import org.goconform.spec.syntax.Expression.Selector;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;

/** Fields, method values and method expressions. */
final class Selectors {
  private final Checker checker;
  private final Context context;

  Selectors(Checker checker, Context context) {
    this.checker = checker;
    this.context = context;
  }

  Operand selector(Selector node) {
    Symbol first = node.operand() instanceof Name name ? checker.names.find(name) : null;
    if (first instanceof Symbol.PackageName from) {
      return checker.names.operand(node, checker.imports.member(from, node.name()));
    }
    if (!(first instanceof Symbol.Var) && checker.types.denotesType(node.operand())) {
      return Operand.of(node, methodExpression(node));
    }
    Operand x = checker.expressions.value(node.operand());
    Selection selection = select(x.type(), node.name());
    boolean addressable = x.mode() == Operand.Mode.VARIABLE || selection.indirect();
    Method method = selection.method();
    if (method != null && method.pointerReceiver() && !addressable) {
      throw context.error(
          node.name(), "cannot call pointer method %s on %s", node.name(), x.type());
    }
    return Operand.of(
        node,
        selection.type(),
        method == null && addressable ? Operand.Mode.VARIABLE : Operand.Mode.VALUE);
  }

  private Type methodExpression(Selector node) {
    Type receiver = checker.types.type(node.operand());
    Selection selection = select(receiver, node.name());
    Method method = selection.method();
    if (method == null) {
      throw context.error(node.name(), "type %s has no method %s", receiver, node.name());
    }
    if (method.pointerReceiver() && !selection.indirect()) {
      throw context.error(node, "invalid method expression %s (needs a pointer receiver)", node);
    }
    FuncType signature = method.signature();
    List<Type> parameters =
        Stream.concat(Stream.of(receiver), signature.parameters().stream()).toList();
    return new FuncType(parameters, signature.results(), signature.variadic());
  }

  /** The field or method of this name. */
  Selection select(Type type, Name name) {
    String member = context.memberName(name);
    List<Selection> found = Selection.candidates(type, member);
    if (found.size() > 1) {
      throw context.error(name, "ambiguous selector %s of type %s", name, type);
    }
    if (found.isEmpty()) {
      refuseIfLeftOut(context, name, type, member);
      throw context.error(name, "type %s has no field or method %s", type, name);
    }
    Selection selection = found.get(0);
    Type holder = selection.holder(type);
    List<Integer> path = selection.path();
    context.spend(name, 16L * Math.max(0, path.size() - 1));
    if (selection.method() == null) {
      StructType struct = (StructType) holder.underlying();
      context.spend(name, struct.fields().size() / 8);
      context.found.means(name, new Symbol.Member(struct, path.get(path.size() - 1)));
    } else {
      context.found.means(name, new Symbol.MethodName(member));
      checker.types.validated(selection.type(), name);
      if (holder instanceof Named named) {
        checker.methods.mention(named, member);
      }
    }
    if (holder instanceof Named named && !context.inLibrary && context.isForeign(named)) {
      Library.addition(Library.path(named.packageName()), named.name() + "." + member)
          .ifPresent(context::uses);
    }
    return selection;
  }

  /** Where the field that a key of a literal names stands. */
  int position(Type type, StructType struct, Expression key) {
    if (key instanceof Name name && !name.isBlank()) {
      String member = context.memberName(name);
      for (int i = 0; i < struct.fields().size(); i++) {
        if (struct.fields().get(i).name().equals(member)) {
          context.spend(name, i / 8);
          context.found.means(name, new Symbol.Member(struct, i));
          return i;
        }
      }
      if (type instanceof Named named && context.isForeign(named)) {
        refuseIfLeftOut(context, key, type, member);
      }
    }
    throw context.error(key, "type %s has no field %s", type, key);
  }

  /** A type of the library may lack a member that Go's has, and so may one that embeds it. */
  static void refuseIfLeftOut(Context context, Node at, Type type, String member) {
    if (!Names.isExported(member) || !Selection.candidates(type, member).isEmpty()) {
      return;
    }
    Set<Type> seen = new HashSet<>();
    Deque<Type> holders = new ArrayDeque<>(List.of(type));
    while (!holders.isEmpty()) {
      Type next = holders.remove();
      Type holder = next instanceof PointerType pointer ? pointer.base() : next;
      if (holder instanceof Named named && context.isForeign(named)) {
        throw context.outside(at, "%s.%s", named, member);
      }
      if (seen.add(holder) && holder.underlying() instanceof StructType struct) {
        struct.fields().stream()
            .filter(StructType.Field::embedded)
            .forEach(it -> holders.add(it.type()));
      }
    }
  }

  /** Why the type does not implement the interface, in parentheses, or nothing if it does. */
  static String whyNot(Context context, Node at, Type type, Type iface) {
    Method missing =
        iface.underlying() instanceof InterfaceType it ? Selection.missing(type, it) : null;
    if (missing == null) {
      return "";
    }
    refuseIfLeftOut(context, at, type, missing.name());
    List<Selection> found = Selection.candidates(type, missing.name());
    if (found.size() != 1 || found.get(0).method() == null) {
      return " (missing method " + missing.name() + ")";
    }
    return found.get(0).type().equals(missing.signature())
        ? " (method " + missing.name() + " has pointer receiver)"
        : " (wrong type for method " + missing.name() + ")";
  }
}
