package game;

class Fixture {}
