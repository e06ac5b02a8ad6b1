package game;

class Trap {
    void hit(Hero hero) {
        hero.health -= 30;
    }
}
