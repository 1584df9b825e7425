import { test } from 'vitest';
import { folderWith } from '../support/folders';
import { SET_UP, expectWholeJourney } from './journey';
import { withGo } from './toolchains';

const MAIN = `package main

import (
	"context"
	"log"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const renewal = \`Extend a loan by three weeks.\`

func answer(context.Context, *mcp.CallToolRequest, struct{}) (*mcp.CallToolResult, any, error) {
	return nil, nil, nil
}

func main() {
	server := mcp.NewServer(&mcp.Implementation{Name: "library", Version: "1.0.0"}, &mcp.ServerOptions{PageSize: 1})
	mcp.AddTool(server, &mcp.Tool{
		Name: "list_overdue",
		Description: "List the loans that are late. " +
			"Doesn't renew them.",
	}, answer)
	mcp.AddTool(server, &mcp.Tool{Name: "renew_loan", Description: renewal}, answer)
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}
`;

test('a server on the Go SDK serves what was written into it', SET_UP, async (context) => {
  const root = folderWith({
    'go.mod':
      'module example.test/library\n\ngo 1.25.0\n\nrequire github.com/modelcontextprotocol/go-sdk v1.9.1\n',
    'cmd/library/main.go': MAIN,
  });
  await withGo(context, root);
  await expectWholeJourney(root, 'cmd/library/main.go');
});
