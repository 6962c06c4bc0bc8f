// Wrong: reads the next cell before testing the bounds, and throws at the bottom and right walls.
import java.awt.Point;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.Scanner;

class Main {
    static int play(int n, char[][] board, Map<Integer, String> turns) {
        int[][] step = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        LinkedList<Point> snake = new LinkedList<>();
        snake.add(new Point(1, 1));
        board[1][1] = 'S';
        int facing = 0;
        for (int time = 1; ; time++) {
            int x = snake.getLast().x + step[facing][0];
            int y = snake.getLast().y + step[facing][1];
            if (board[y][x] == 'S' || x < 1 || y < 1 || x > n || y > n) return time;
            if (board[y][x] != 'A') {
                Point tail = snake.removeFirst();
                board[tail.y][tail.x] = '.';
            }
            snake.addLast(new Point(x, y));
            board[y][x] = 'S';
            if (turns.containsKey(time)) {
                facing = Math.floorMod(facing + (turns.get(time).equals("L") ? -1 : 1), 4);
            }
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        char[][] board = new char[n + 1][n + 1];
        int apples = input.nextInt();
        while (apples-- > 0) board[input.nextInt()][input.nextInt()] = 'A';
        Map<Integer, String> turns = new HashMap<>();
        int count = input.nextInt();
        while (count-- > 0) turns.put(input.nextInt(), input.next());
        System.out.println(play(n, board, turns));
    }
}
