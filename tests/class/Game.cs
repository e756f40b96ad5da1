// A student's right program, in the C# of .NET Framework. The tests edit copies of it.
using System;
using System.Linq;

class Game
{
    static int[,] map = { {4,2,2,2}, {2,2,0,2}, {2,0,2,4}, {2,2,4,2} };

    static void Main()
    {
        while (true)
        {
            for (int i = 0; i < 16; i++)
                Console.Write(map[i / 4, i % 4] + (i % 4 == 3 ? "\n" : "\t"));
            Console.WriteLine("上移"); // 上移
            char key = Console.ReadLine()[0];
            for (int n = 0; n < 4; n++)
            {
                int[] cells = Enumerable.Range(0, 4).Select(i => Cell(key, n, i)).ToArray();
                int[] line = Slide(cells.Select(cell => map[cell / 4, cell % 4]).ToArray());
                for (int i = 0; i < 4; i++) map[cells[i] / 4, cells[i] % 4] = line[i];
            }
        }
    }

    // The number of the cell that lies i steps from the wall, in line n.
    static int Cell(char key, int n, int i)
    {
        if (key == 's' || key == 'd') i = 3 - i;
        return key == 'w' || key == 's' ? 4 * i + n : 4 * n + i;
    }

    static int[] Slide(int[] line)
    {
        var tiles = line.Where(tile => tile != 0).ToList();
        for (int i = 0; i + 1 < tiles.Count; i++)
            if (tiles[i] == tiles[i + 1]) { tiles[i] *= 2; tiles.RemoveAt(i + 1); }
        return tiles.Concat(new int[4]).Take(4).ToArray();
    }
}
