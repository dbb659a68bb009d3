package org.goconform.spec.syntax;

import java.util.List;
import org.goconform.spec.syntax.Expression.Name;
import org.jspecify.annotations.Nullable;

/** What can stand in a block. */
public sealed interface Statement extends Node
    permits Declaration,
        Directive,
        Statement.Block,
        Statement.Evaluation,
        Statement.Assignment,
        Statement.Update,
        Statement.IncDec,
        Statement.If,
        Statement.For,
        Statement.Range,
        Statement.Switch,
        Statement.TypeSwitch,
        Statement.Return,
        Statement.Branch,
        Statement.Fallthrough,
        Statement.Labeled,
        Statement.Defer,
        Statement.Go,
        Statement.Goto,
        Statement.Send,
        Statement.Select {
  <R> R accept(Visitor<R> visitor);

  /** A method for each kind, so that none can be forgotten. */
  interface Visitor<R> {
    R block(Block node);

    R evaluation(Evaluation node);

    R assignment(Assignment node);

    R update(Update node);

    R incDec(IncDec node);

    R ifStatement(If node);

    R forStatement(For node);

    R range(Range node);

    R switchStatement(Switch node);

    R typeSwitch(TypeSwitch node);

    R returnStatement(Return node);

    R branch(Branch node);

    R fallthrough(Fallthrough node);

    R labeled(Labeled node);

    R defer(Defer node);

    R go(Go node);

    R gotoStatement(Goto node);

    R send(Send node);

    R select(Select node);

    R declaration(Declaration node);

    R directive(Directive node);
  }

  /** Statements between braces, or those of a clause. */
  record Block(Site site, List<Statement> statements) implements Statement {
    /** The position of the last statement that is no directive, or -1. */
    public int lastForCompiler() {
      int last = statements.size() - 1;
      while (last >= 0 && statements.get(last) instanceof Directive) {
        last--;
      }
      return last;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.block(this);
    }

    @Override
    public Block withParts(Parts parts) {
      return new Block(site, parts.all(statements, Statement.class));
    }
  }

  /** An expression statement. */
  record Evaluation(Site site, Expression expression) implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.evaluation(this);
    }

    @Override
    public Evaluation withParts(Parts parts) {
      return new Evaluation(site, parts.one(expression, Expression.class));
    }
  }

  /** {@code targets = values}, or with {@code :=} if it declares. */
  record Assignment(Site site, List<Expression> targets, boolean declares, List<Expression> values)
      implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.assignment(this);
    }

    @Override
    public Assignment withParts(Parts parts) {
      return new Assignment(
          site,
          parts.all(targets, Expression.class),
          declares,
          parts.all(values, Expression.class));
    }
  }

  /** {@code target operator= value}. */
  record Update(Site site, Expression target, BinaryOp operator, Expression value)
      implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.update(this);
    }

    @Override
    public Update withParts(Parts parts) {
      return new Update(
          site, parts.one(target, Expression.class), operator, parts.one(value, Expression.class));
    }
  }

  /** {@code target++} or {@code target--}. */
  record IncDec(Site site, Expression target, boolean increments) implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.incDec(this);
    }

    @Override
    public IncDec withParts(Parts parts) {
      return new IncDec(site, parts.one(target, Expression.class), increments);
    }
  }

  /** What follows its {@code else} is a block or another {@code if}. */
  record If(
      Site site,
      @Nullable Statement init,
      Expression condition,
      Block then,
      @Nullable Statement otherwise)
      implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.ifStatement(this);
    }

    @Override
    public If withParts(Parts parts) {
      return new If(
          site,
          parts.optional(init, Statement.class),
          parts.one(condition, Expression.class),
          parts.one(then, Block.class),
          parts.optional(otherwise, Statement.class));
    }
  }

  /** {@code for init; condition; post}. */
  record For(
      Site site,
      @Nullable Statement init,
      @Nullable Expression condition,
      @Nullable Statement post,
      Block body)
      implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.forStatement(this);
    }

    @Override
    public For withParts(Parts parts) {
      return new For(
          site,
          parts.optional(init, Statement.class),
          parts.optional(condition, Expression.class),
          parts.optional(post, Statement.class),
          parts.one(body, Block.class));
    }
  }

  /** {@code for targets = range operand}, or with {@code :=} if it declares. */
  record Range(
      Site site, List<Expression> targets, boolean declares, Expression operand, Block body)
      implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.range(this);
    }

    @Override
    public Range withParts(Parts parts) {
      return new Range(
          site,
          parts.all(targets, Expression.class),
          declares,
          parts.one(operand, Expression.class),
          parts.one(body, Block.class));
    }
  }

  /** An expression switch. */
  record Switch(Site site, @Nullable Statement init, @Nullable Expression tag, List<Case> cases)
      implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.switchStatement(this);
    }

    @Override
    public Switch withParts(Parts parts) {
      return new Switch(
          site,
          parts.optional(init, Statement.class),
          parts.optional(tag, Expression.class),
          parts.all(cases, Case.class));
    }
  }

  /** {@code switch init; name := operand.(type)}. */
  record TypeSwitch(
      Site site,
      @Nullable Statement init,
      @Nullable Name name,
      Expression operand,
      List<Case> cases)
      implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.typeSwitch(this);
    }

    @Override
    public TypeSwitch withParts(Parts parts) {
      return new TypeSwitch(
          site,
          parts.optional(init, Statement.class),
          parts.optional(name, Name.class),
          parts.one(operand, Expression.class),
          parts.all(cases, Case.class));
    }
  }

  /** {@code return values}. */
  record Return(Site site, List<Expression> values) implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.returnStatement(this);
    }

    @Override
    public Return withParts(Parts parts) {
      return new Return(site, parts.all(values, Expression.class));
    }
  }

  /** A break or a continue statement. */
  record Branch(Site site, boolean continues, @Nullable Name label) implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.branch(this);
    }

    @Override
    public Branch withParts(Parts parts) {
      return new Branch(site, continues, parts.optional(label, Name.class));
    }
  }

  /** {@code fallthrough}. */
  record Fallthrough(Site site) implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.fallthrough(this);
    }

    @Override
    public Fallthrough withParts(Parts parts) {
      return this;
    }
  }

  /** {@code label: statement}, where the statement may be empty. */
  record Labeled(Site site, Name label, @Nullable Statement statement) implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.labeled(this);
    }

    @Override
    public Labeled withParts(Parts parts) {
      return new Labeled(
          site, parts.one(label, Name.class), parts.optional(statement, Statement.class));
    }
  }

  /** {@code defer call}. */
  record Defer(Site site, Expression call) implements Statement {

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.defer(this);
    }

    @Override
    public Defer withParts(Parts parts) {
      return new Defer(site, parts.one(call, Expression.class));
    }
  }

  /** {@code go call}. */
  record Go(Site site, Expression call) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.go(this);
    }

    @Override
    public Go withParts(Parts parts) {
      return new Go(site, parts.one(call, Expression.class));
    }
  }

  /** {@code goto label}. */
  record Goto(Site site, Name label) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.gotoStatement(this);
    }

    @Override
    public Goto withParts(Parts parts) {
      return new Goto(site, parts.one(label, Name.class));
    }
  }

  /** {@code channel <- value}. */
  record Send(Site site, Expression channel, Expression value) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.send(this);
    }

    @Override
    public Send withParts(Parts parts) {
      return new Send(
          site, parts.one(channel, Expression.class), parts.one(value, Expression.class));
    }
  }

  /** {@code select}. */
  record Select(Site site, List<Communication> cases) implements Statement {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.select(this);
    }

    @Override
    public Select withParts(Parts parts) {
      return new Select(site, parts.all(cases, Communication.class));
    }
  }
}
