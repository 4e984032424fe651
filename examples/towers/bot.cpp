// A Towers bot for standard and fair rules. It sends a tank down one lane with cheaper troops behind
// it, and changes lanes to meet an attack. docs/judge.md has the protocol.
//
//   g++ -O2 -o bot bot.cpp
#include <cstdio>
#include <iostream>
#include <map>
#include <string>

const std::map<char, int> COSTS = {{'1', 5}, {'2', 3}, {'3', 2}, {'4', 6},
                                   {'6', 4}, {'D', 6}, {'G', 5}, {'H', 5}};
const int TOP_ROW = 6, BOTTOM_ROW = 15, RIVER_COLUMN = 24;

struct State {
  int mana = 0;
  std::string hand;
  int friends = 0;
  int threatRow = 0, threatColumn = 99;  // The enemy that has come farthest.
};

bool readState(State &state) {
  state = State();
  for (std::string line; std::getline(std::cin, line);) {
    if (line == "END") return true;
    if (line.rfind("DECK ", 0) == 0) state.hand = {line[5], line[7], line[9], line[11]};
    if (line.rfind("FRIEND ", 0) == 0) state.friends++;
    std::sscanf(line.c_str(), "MANA %d", &state.mana);
    int row, column;
    if (std::sscanf(line.c_str(), "ENEMY %*c AT %d,%d", &row, &column) == 2 &&
        column < state.threatColumn) {
      state.threatRow = row;
      state.threatColumn = column;
    }
  }
  return false;
}

// The most expensive card that the bot can afford, or 0.
char bestCard(const State &state) {
  char best = 0;
  for (char card : state.hand) {
    int cost = COSTS.at(card);
    if (cost <= state.mana && (!best || cost > COSTS.at(best))) best = card;
  }
  return best;
}

int main() {
  // std::endl flushes. Without that, the judge would see nothing.
  std::cout << "4 6 1 3 D G H 2" << std::endl;
  int row = BOTTOM_ROW, tick = 0;
  for (State state; readState(state); tick++) {
    bool isAttacked = state.threatColumn <= RIVER_COLUMN;
    if (isAttacked) row = state.threatRow <= 10 ? TOP_ROW : BOTTOM_ROW;
    char card = bestCard(state);
    if (card && (isAttacked || state.mana >= (state.friends ? 4 : 9))) {
      // The column varies, since a cell may be taken.
      int column = (isAttacked ? 11 : 18) + tick % 3;
      std::cout << "1 " << card << ' ' << row << ' ' << column << '\n';
    }
    std::cout << 0 << std::endl;
  }
}
