// What the modules of walks, games and waves all bind: a run, its numbering, its rule, its terms and its highlight.
#include <memory>
#include <string>

#include "board/numbering.hpp"
#include "rule/highlight.hpp"
#include "rule/term_values.hpp"
#include "run/run.hpp"
#include "wasm/convert.hpp"

namespace knightwalk::wasm {
namespace {

/// The bytecode must be that of one formula, as the parser writes it.
Formula formulaOf(const std::string& bytecode) {
  std::optional<std::vector<Formula>> formulas = Formula::parseAll(bytecode);
  if (!formulas || formulas->size() != 1) std::abort();
  return std::move(formulas->front());
}

Int32s coordinatesToJs(const std::vector<std::int32_t>& values) { return copyOf<Int32s, std::int32_t>(values); }

}  // namespace

EMSCRIPTEN_BINDINGS(run) {
  emscripten::constant("maxFormulas", Score::maxValues);

  emscripten::enum_<NumberingId>("NumberingId")
      .value("spiral", NumberingId::spiral)
      .value("diamond", NumberingId::diamond)
      .value("halfPlane", NumberingId::halfPlane)
      .value("diagonal", NumberingId::diagonal)
      .value("zigzag", NumberingId::zigzag)
      .value("shells", NumberingId::shells)
      .value("snake", NumberingId::snake)
      .value("hexagonal", NumberingId::hexagonal);
  emscripten::enum_<ChoiceId>("ChoiceId")
      .value("lowest", ChoiceId::lowest)
      .value("euclidean", ChoiceId::euclidean)
      .value("taxicab", ChoiceId::taxicab)
      .value("chebyshev", ChoiceId::chebyshev)
      .value("primes", ChoiceId::primes)
      .value("divisors", ChoiceId::divisors);
  emscripten::enum_<Problem>("Problem")
      .value("none", Problem::none)
      .value("divisionByZero", Problem::divisionByZero)
      .value("negativeExponent", Problem::negativeExponent)
      .value("tooLarge", Problem::tooLarge);
  emscripten::enum_<Clause>("Clause")
      .value("choose", Clause::choose)
      .value("only", Clause::only)
      .value("terms", Clause::terms)
      .value("marked", Clause::marked);

  Record<RuleBytecode>("RuleBytecode").field("choose", &RuleBytecode::choose).field("only", &RuleBytecode::only);
  Record<Fault>("Fault")
      .field("problem", &Fault::problem)
      .field("clause", &Fault::clause)
      .converted<&Fault::move>("move")
      .converted<&Fault::label>("number");

  emscripten::function(
      "makeTermValues",
      +[](const std::string& bytecode, const Float64s& labels, const Int32s& coordinates, double firstMove) {
        return std::make_unique<TermValues>(
            formulaOf(bytecode),
            TermSquares{fromJs(labels), emscripten::convertJSArrayToNumberVector<double>(coordinates),
                        fromJs(firstMove)});
      });
  emscripten::function(
      "valuesOverK", +[](const std::string& bytecode, const Float64s& ks) {
        return toJs(valuesOverK(formulaOf(bytecode), fromJs(ks)));
      });
  emscripten::class_<TermValues>("TermValues")
      .function("advance", &TermValues::advance)
      .function("fault", &TermValues::fault)
      .function("values", +[](const TermValues& terms) { return toJs(terms.values()); });

  emscripten::function(
      "makeHighlight", +[](const std::string& bytecode, NumberingId numbering, std::int32_t base, const Rect& board,
                           std::int32_t maxSum, const Grid& grid) {
        return std::make_unique<Highlight>(formulaOf(bytecode), Labels(numbering, base), Region{board, maxSum}, grid);
      });
  emscripten::class_<Highlight>("Highlight")
      .function("advance", &Highlight::advance)
      .function("share", &Highlight::share)
      .function("cells", +[](const Highlight& highlight) { return copyOf<Bytes>(highlight.cells()); });

  // The states that stop a run short have the names of the public functions' reasons.
  emscripten::enum_<RunState>("RunState")
      .value("running", RunState::running)
      .value("settled", RunState::settled)
      .value("trapped", RunState::trapped)
      .value("moves", RunState::outOfMoves)
      .value("memory", RunState::outOfMemory)
      .value("budget", RunState::outOfBudget)
      .value("edge", RunState::atEdge)
      .value("faulted", RunState::faulted);
  emscripten::enum_<Keeping>("Keeping")
      .value("totals", Keeping::totals)
      .value("terms", Keeping::terms)
      .value("traps", Keeping::traps)
      .value("board", Keeping::board)
      .value("everything", Keeping::everything);
  Record<RunOptions>("RunOptions").field("keeping", &RunOptions::keeping).field("player", &RunOptions::player);
  Record<RunStatus>("RunStatus")
      .field("state", &RunStatus::state)
      .converted<&RunStatus::moves>("moves")
      .converted<&RunStatus::squares>("squares")
      .field("fault", &RunStatus::fault);
  Record<Terms>("Terms")
      .converted<&Terms::labels>("numbers")
      .written<&Terms::coordinates, coordinatesToJs>("squares")
      .converted<&Terms::moves>("moves");
  emscripten::class_<Run>("Run")
      .function(
          "aimAt", +[](Run& run, double goal) { run.aimAt(fromJs(goal)); })
      .function("advance", &Run::advance)
      .function("status", &Run::status)
      .function("termCount", &Run::termCount)
      .function("takeTerms", &Run::takeTerms);
}

}  // namespace knightwalk::wasm
