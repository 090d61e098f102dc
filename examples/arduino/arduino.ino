// Play any game against an Arduino. Open the serial monitor at 9600 baud.
// The rules are all in game.h. For another game, generate it again:
//
//     takeaway generate matches --play --optimize size --emit c --prefix game -o game.h

#include "game.h"

struct Position {
  game_number numbers[GAME_ROOM];
  size_t count;
};

// The position that move number `index` leaves. Past the last move, its count is 0.
Position after(const Position &now, size_t index) {
  Position next;
  next.count = game_moves(now.numbers, now.count, index, next.numbers, GAME_ROOM);
  return next;
}

void show(const Position &position) {
  for (size_t i = 0; i < position.count; i++) {
    Serial.print(' ');
    Serial.print((unsigned long)position.numbers[i]);
  }
  Serial.println();
}

// Asks until the answer is a number from 1 to `most`.
size_t ask(const __FlashStringHelper *question, size_t most) {
  for (;;) {
    Serial.println(question);
    long answer;
    do answer = Serial.parseInt(); while (answer == 0);
    if (answer > 0 && answer <= (long)most) return answer;
  }
}

Position usersMove(const Position &now) {
  Serial.print(F("Position:"));
  show(now);
  size_t listed = 0;
  for (Position next = after(now, 0); next.count > 0; next = after(now, listed)) {
    Serial.print(++listed);
    Serial.print(F(" leaves"));
    show(next);
  }
  return after(now, ask(F("Your move?"), listed) - 1);
}

Position computersMove(const Position &now, unsigned mistakes) {
  Position next;
  next.count = game_choose(now.numbers, now.count, mistakes, random(), next.numbers, GAME_ROOM);
  Serial.print(F("I leave"));
  show(next);
  return next;
}

void setup() {
  Serial.begin(9600);
}

void loop() {
  unsigned mistakes = ask(F("Level? 1 is easy, 2 is perfect."), 2) == 1 ? 60 : 0;
  randomSeed(micros());

  // The user has seat 0, and the Arduino all the others.
  Position now = {GAME_START, GAME_START_COUNT};
  uint8_t seat = 0;
  for (; after(now, 0).count > 0; seat = (seat + 1) % GAME_PLAYERS) {
    now = seat == 0 ? usersMove(now) : computersMove(now, mistakes);
  }
  // The loser is the player who cannot move, or else the one who moved last.
  if (game_outcome(now.numbers, now.count, NULL)) seat = (seat + GAME_PLAYERS - 1) % GAME_PLAYERS;
  Serial.println(seat == 0 ? F("You lose.") : F("You win."));
}
