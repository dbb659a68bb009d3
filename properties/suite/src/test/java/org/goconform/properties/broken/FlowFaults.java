package org.goconform.properties.broken;

import static java.util.Objects.requireNonNull;
import static org.goconform.properties.broken.Edit.each;
import static org.goconform.properties.broken.Replacement.expression;
import static org.goconform.properties.broken.Replacement.statements;

import java.util.List;
import java.util.Objects;
import org.goconform.properties.general.Quote;
import org.goconform.spec.runtime.Channels;
import org.goconform.spec.runtime.Maps;
import org.goconform.spec.symbols.Symbol;
import org.goconform.spec.syntax.Build;
import org.goconform.spec.syntax.Communication;
import org.goconform.spec.syntax.Declaration.Var;
import org.goconform.spec.syntax.Expression;
import org.goconform.spec.syntax.Expression.Unary;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.syntax.Statement;
import org.goconform.spec.syntax.Statement.Block;
import org.goconform.spec.syntax.Statement.Range;
import org.goconform.spec.syntax.Statement.Select;
import org.goconform.spec.syntax.Statement.Send;
import org.goconform.spec.syntax.UnaryOp;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.FuncType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Faults of jumps, iterators, channels and goroutines. */
final class FlowFaults {
  private FlowFaults() {}

  static List<Fault> ofJumpsAndIterators() {
    return List.of(
        Fault.of("a continue with no label is a break")
            .with(
                each(
                    Statement.Branch.class,
                    (jump, meaning) -> jump.label() == null ? Build.branch(false, null) : jump))
            .failing("jump.continue"),
        Fault.of("a break in a switch leaves the loop")
            .with(statements("switch { case _1: break }").by("if _1 { break }"))
            .failing("jump.break"),
        Fault.of("a declaration after a label runs once")
            .with(statements("_1: _2").where(2, Var.class).by("_2; _1: {}"))
            .failing("goto.fresh-variables"),
        Fault.of("a goto lands one statement early")
            .with(statements("_1 = _2; _3: _4").by("_3: _1 = _2; _4"))
            .failing("goto.keeps-variables"),
        Fault.of("a range over a function declares the variable that it should assign")
            .with(
                statements("for _1 = range _2 { _9 }")
                    .where(2, Type::isFunction)
                    .by("for _1 := range _2 { _9 }"))
            .failing("iterator.yields"),
        Fault.of("a range over a function has one set of variables")
            .with(Miscompilations.sharingVariables(Type::isFunction))
            .failing("iterator.fresh-variables"),
        Fault.of("an iterator that points to a slice gets a copy of it")
            .with(
                expression("&_1")
                    .whereVariable(1, Type::isSlice)
                    .let(2, m -> m.type(1))
                    .by("&[]_2{append(_1[:0:0], _1...)}[0]"))
            .failing("iterator.sees-changes"),
        Fault.of("a jump only ends the body")
            .with(inRangesOverFunctions(statements("break").by("continue")))
            .with(
                inRangesOverFunctions(
                    statements("return _9").by("if false { return _9 }; continue")))
            .failing("iterator.break", "iterator.return", "program.iterators"),
        Fault.of("the body runs its own deferred calls")
            .with(inRangesOverFunctions(statements("defer _1(_9)").by("func() { defer _1(_9) }()")))
            .failing("iterator.defer", "iterator.panic"),
        Fault.of("a late yield does nothing")
            .with(
                statements("_1(_9)")
                    .when(
                        m ->
                            m.meaning.symbol(m.node(1)) instanceof Symbol.Var kept
                                && kept.isGlobal())
                    .where(
                        1,
                        type ->
                            type instanceof FuncType it && it.results().equals(List.of(Basic.BOOL)))
                    .by("if false { _1(_9) }"))
            .failing("iterator.yield-after-end"));
  }

  static List<Fault> ofChannels() {
    return List.of(
        Fault.of("a negative size is taken for zero")
            .in("Channels.make", call -> call.proceedWith(1, Math.max(0, call.number(1))))
            .failing("channel.make"),
        Fault.of("a full ring starts one slot further on")
            .in("Channels.send", FlowFaults::rotatingOnceFull)
            .failing("channel.order", "channel.range", "goroutine.handoff"),
        Fault.of("a send reads its value late")
            .with(statements("_1 <- _2; _2 = _3").by("_2 = _3; _1 <- _2"))
            .failing("channel.copy"),
        Fault.of("the capacity is the length")
            .in("Channels.capacity", call -> channels(call).length(call.value(0)))
            .failing("channel.len-and-cap"),
        Fault.of("channels of one type and size are one channel")
            .in(
                "Channels.make",
                call ->
                    call.runtime()
                        .notes
                        .computeIfAbsent(List.of(call.arguments()), like -> call.proceed()))
            .failing("channel.identity", "channel.select.ready"),
        Fault.of("a channel is made where it is declared")
            .with(statements("var _1 _2").where(2, Type::isChannel).by("var _1 = make(_2, 1)"))
            .failing("channel.nil"),
        Fault.of("the collector zeroes a channel's buffer")
            .in("Channels.make", FlowFaults::zeroedAtCollection)
            .failing("channel.survives-collection"),
        Fault.of("close does nothing")
            .in("Channels.close", call -> true)
            .failing("channel.close.drains", "channel.close.panics"),
        Fault.of("a select also receives from a channel that it did not choose")
            .with(each(Select.class, (select, meaning) -> alsoReceiving(select)))
            .failing("channel.select.one-of-several"),
        Fault.of("a select computes only the value that it sends")
            .with(each(Communication.class, FlowFaults::computingOnceChosen))
            .failing("channel.select.evaluates-once"),
        Fault.of("a goroutine evaluates its own arguments")
            .with(statements("go _1(_9)").by("go func() { _1(_9) }()"))
            .failing("goroutine.arguments"),
        Fault.of("close wakes one receiver")
            .with(
                statements("close(_1)")
                    .let(2, m -> Build.zero(m.type(1).core().element()))
                    .by("_1 <- _2"))
            .failing("goroutine.close-wakes-all"));
  }

  private static Channels channels(Call call) {
    return call.runtime().sound.channels();
  }

  private static Object rotatingOnceFull(Call call) {
    boolean sent = (Boolean) call.proceed();
    Value channel = call.value(1);
    if (sent && !channels(call).canSend(call.type(), channel)) {
      channels(call).send(call.type(), channel, take(call, channel), Channels.Form.PLAIN);
    }
    return sent;
  }

  private static Object zeroedAtCollection(Call call) {
    Value channel = (Value) call.proceed();
    Type element = call.type();
    call.runtime()
        .atCollection
        .add(
            () -> {
              take(call, channel);
              channels(call)
                  .send(element, channel, call.memory().zero(element), Channels.Form.PLAIN);
            });
    return channel;
  }

  private static Value take(Call call, Value channel) {
    Maps.Found found = channels(call).receive(call.type(), channel, Channels.Form.PLAIN);
    return Objects.requireNonNull(found).value();
  }

  private static Edit inRangesOverFunctions(Edit edit) {
    return each(
        Range.class,
        (loop, meaning) ->
            meaning.is(loop.operand(), Type::isFunction)
                ? new Range(
                    loop.site(),
                    loop.targets(),
                    loop.declares(),
                    loop.operand(),
                    (Block) edit.apply(loop.body(), meaning))
                : loop);
  }

  /** Each clause ends with the first receive of the select, if that can proceed. */
  private static Node alsoReceiving(Select select) {
    List<Statement> extra =
        select.find(Unary.class).stream()
            .filter(it -> it.operator() == UnaryOp.RECEIVE)
            .limit(1)
            .<Statement>map(it -> Quote.statements("select { case <-_1: default: }", it.operand()))
            .toList();
    return Build.select(
        select.cases().stream()
            .map(
                it ->
                    Build.communication(
                        it.operation(), Quote.statements("_1; _2", it.body(), extra)))
            .toList());
  }

  /** A send offers the zero value, and makes the call for its own value in its clause. */
  private static Node computingOnceChosen(Communication clause, Meaning meaning) {
    if (clause.operation() instanceof Send send && send.value() instanceof Expression.Call call) {
      Expression zero = Build.zero(requireNonNull(meaning.type(call)));
      return Build.communication(
          Build.send(send.channel(), zero), Quote.statements("_ = _1; _2", call, clause.body()));
    }
    return clause;
  }
}
