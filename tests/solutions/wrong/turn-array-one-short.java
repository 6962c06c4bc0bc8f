// Wrong: turns are stored from index 1 in arrays of 100, so the hundredth turn throws.
import java.util.Scanner;

class Main {
    static int[][] order = new int[101][101];
    static boolean[][] apples = new boolean[101][101];
    static int[] turnTime = new int[100];
    static String[] turnSide = new String[100];

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int size = scan.nextInt();
        int appleCount = scan.nextInt();
        for (int i = 1; i <= appleCount; i++) apples[scan.nextInt()][scan.nextInt()] = true;
        int turnCount = scan.nextInt();
        for (int i = 1; i <= turnCount; i++) {
            turnTime[i] = scan.nextInt();
            turnSide[i] = scan.next();
        }

        int row = 1, col = 1, heading = 0, next = 1, tail = 1, seconds = 0;
        order[1][1] = 1;
        while (true) {
            switch (heading) {
                case 0 -> col++;
                case 1 -> row++;
                case 2 -> col--;
                default -> row--;
            }
            seconds++;
            if (row < 1 || col < 1 || row > size || col > size || order[row][col] >= tail) break;
            order[row][col] = seconds + 1;
            if (!apples[row][col]) tail++;
            apples[row][col] = false;
            if (next <= turnCount && turnTime[next] == seconds) {
                heading = (heading + (turnSide[next++].equals("D") ? 1 : 3)) % 4;
            }
        }
        System.out.println(seconds);
    }
}
